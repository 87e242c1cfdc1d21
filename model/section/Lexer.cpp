#include "model/section/Lexer.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace welkin::section {
namespace {

constexpr auto mayEndWord = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = isSeparator(static_cast<char>(byte)) || byte == '/' || byte == '"';
    return table;
}();

/// An automaton that accepts plain numbers. A byte's row holds the next state for each state, six bits apiece, and a
/// state is the place of its bits. So a step is one shift, and does not wait for a look-up.
namespace plain {

constexpr unsigned width = 6;
constexpr unsigned between = 0;
constexpr unsigned afterSign = width;
constexpr unsigned oneDigit = 2 * width;
constexpr unsigned sixDigits = 7 * width;
constexpr unsigned decimals = 8 * width;
constexpr unsigned other = 9 * width;

constexpr unsigned after(unsigned state, char byte) {
    const bool isWhole = state >= oneDigit && state <= sixDigits;
    if (isSeparator(byte)) return state == afterSign ? other : between;
    if (byte == '-') return state == between ? afterSign : other;
    if (byte == '.') return isWhole ? decimals : other;
    if (!ascii::isDigit(byte) || state == sixDigits) return other;
    if (state == decimals) return decimals;
    return isWhole ? state + width : oneDigit;
}

constexpr auto rows = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        for (unsigned state = between; state < other; state += width)
            table[byte] |= std::uint64_t{after(state, static_cast<char>(byte))} << state;
    return table;
}();

} // namespace plain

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

bool Lexer::takePlainNumber(double& value) {
    constexpr double sevenDigits = 1e6;
    const char* const last = m_text.data() + m_text.size();
    const char* first = m_text.data() + m_at;
    while (first != last && isSeparator(*first)) ++first;
    double number = 0;
    const auto [end, error] = std::from_chars(first, last, number, std::chars_format::fixed);
    const bool isPlain = error == std::errc() && end != last && isSeparator(*end) && std::abs(number) < sevenDigits;
    if (!isPlain) return false;
    value = number;
    m_begin = first - m_text.data();
    m_at = end - m_text.data();
    m_quoted = false;
    return true;
}

Lexer::Numbers Lexer::skipPlainNumbers() {
    const std::string_view text = m_text;
    std::size_t begin = m_at;
    while (begin < text.size() && isSeparator(text[begin])) ++begin;
    std::size_t count = 0;
    std::size_t end = begin;
    for (std::uint64_t state = plain::between; end < text.size(); ++end) {
        const std::uint64_t next = (plain::rows[static_cast<unsigned char>(text[end])] >> state) & 63;
        if (next == plain::other) break;
        count += static_cast<std::size_t>(next == plain::between) & static_cast<std::size_t>(state != plain::between);
        state = next;
    }
    // Back to the end of the last whole number.
    while (end > begin && !isSeparator(text[end - 1])) --end;
    while (end > begin && isSeparator(text[end - 1])) --end;
    if (count > 0) m_at = end;
    return {count, text.substr(begin, end - begin)};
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
