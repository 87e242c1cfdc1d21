#include "model/section/Lexer.h"

#include "model/base/text/Lines.h"

#include <algorithm>

namespace welkin::section {
namespace {

constexpr auto mayEndWord = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = isSeparator(static_cast<char>(byte)) || byte == '/' || byte == '"';
    return table;
}();

} // namespace

Lexer::Lexer(std::string_view text, std::size_t offset)
    : m_text(text), m_at(std::max(offset, lines::markLength(text))) {}

bool Lexer::next() {
    while (skipToWord()) {
        m_begin = m_at;
        skipBareBytes();
        m_quoted = m_at < m_text.size() && m_text[m_at] == '"';
        if (!m_quoted) return true;
        m_unquoted = m_text.substr(m_begin, m_at - m_begin);
        while (m_at < m_text.size() && m_text[m_at] == '"') {
            takeQuotedRun();
            const std::size_t bare = m_at;
            skipBareBytes();
            m_unquoted += m_text.substr(bare, m_at - bare);
        }
        if (!m_unquoted.empty()) return true;
    }
    return false;
}

bool Lexer::skipToWord() {
    while (m_at < m_text.size()) {
        if (isSeparator(m_text[m_at])) {
            ++m_at;
        } else if (!atComment()) {
            return true;
        } else if (m_text[m_at + 1] == '/') {
            skipLineComment();
        } else if (const std::size_t close = m_text.find("*/", m_at + 2); close != std::string_view::npos) {
            m_at = close + 2;
        } else {
            m_unclosed = {Unclosed::Kind::Comment, m_at};
            m_at = m_text.size();
        }
    }
    return false;
}

void Lexer::skipWordsWithout(const ByteFilter& filter) {
    const std::string_view rest = m_text.substr(m_at);
    auto length = static_cast<std::size_t>(
        std::find_if(rest.begin(), rest.end(), [&](char byte) { return filter.has(byte); }) - rest.begin());
    while (length > 0 && !isSeparator(rest[length - 1])) --length;
    m_at += length;
}

std::size_t Lexer::afterSeparators() const {
    std::size_t at = m_at;
    while (at < m_text.size() && isSeparator(m_text[at])) ++at;
    return at;
}

bool Lexer::takePlainNumber(double& value) {
    const std::size_t begin = afterSeparators();
    const std::size_t length = readPlainNumber(m_text.substr(begin), value);
    if (length == 0) return false;
    m_begin = begin;
    m_at = begin + length;
    m_quoted = false;
    return true;
}

PlainNumbers Lexer::skipPlainNumbers() {
    const std::size_t begin = afterSeparators();
    const PlainNumbers numbers = plainNumbersAtStartOf(m_text.substr(begin));
    if (numbers.count > 0) m_at = begin + numbers.text.size();
    return numbers;
}

bool Lexer::atComment() const {
    return m_text[m_at] == '/' && m_at + 1 < m_text.size() && (m_text[m_at + 1] == '/' || m_text[m_at + 1] == '*');
}

void Lexer::skipLineComment() {
    const std::string_view comment = m_text.substr(m_at, m_text.find('\n', m_at) - m_at);
    if (comment.find_first_not_of("\r \t", comment.find('\r')) != std::string_view::npos) m_overlongComment = comment;
    m_at += comment.size();
}

void Lexer::skipBareBytes() {
    for (; m_at < m_text.size(); ++m_at)
        if (mayEndWord[static_cast<unsigned char>(m_text[m_at])] && (m_text[m_at] != '/' || atComment())) return;
}

void Lexer::takeQuotedRun() {
    const std::size_t opening = m_at++;
    for (std::size_t quote = 0; m_at < m_text.size();) {
        if (quote < m_at) quote = std::min(m_text.find('"', m_at), m_text.size());
        const std::string_view rest = m_text.substr(m_at, quote - m_at);
        const std::string_view plain = rest.substr(0, rest.find('\\'));
        m_unquoted += plain;
        m_at += plain.size();
        if (m_at == m_text.size()) break;
        if (m_text[m_at++] == '"') return;
        // A backslash stands for the byte after it, or for itself at the very end.
        m_unquoted += m_at < m_text.size() ? m_text[m_at++] : '\\';
    }
    m_unclosed = {Unclosed::Kind::Quote, opening};
}

std::string asWord(std::string_view text) {
    Lexer lexer(text);
    return lexer.next() && lexer.word() == text ? std::string(text) : inQuotes(text);
}

std::string inQuotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') quoted += '\\';
        quoted += byte;
    }
    return quoted + '"';
}

} // namespace welkin::section
