#include "model/formats/lua/LuaLexer.h"

#include "model/document/Sources.h"
#include "model/text/Ascii.h"
#include "model/text/Lines.h"

#include <array>
#include <charconv>

namespace welkin::lua {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

constexpr bool isNameByte(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_';
}

class LuaLexer {
public:
    LuaLexer(std::string_view text, FileId file) : m_text(text), m_file(file), m_at(lines::markLength(text)) {}

    Result<Tokens> run() {
        if (rest().starts_with('#')) m_at = lines::end(m_text, m_at);
        for (bool startsLine = skipSpace(); m_at < m_text.size() && !m_error; startsLine = skipSpace()) {
            const std::size_t begin = m_at;
            const Token::Kind kind = skipToken();
            m_tokens.push_back({kind, m_text.substr(begin, m_at - begin), startsLine});
            matchBracket();
        }
        if (!m_open.empty()) fail(Code::ScriptUnclosed, m_tokens[m_open.back()].text);
        if (m_error) return tl::make_unexpected(*m_error);
        m_tokens.push_back({Token::Kind::End, rest(), true});
        return std::move(m_tokens);
    }

private:
    std::string_view rest() const { return m_text.substr(m_at); }

    void fail(Code code, std::string_view what) {
        const auto begin = static_cast<std::size_t>(what.data() - m_text.data());
        const QString argument = code == Code::NestedTooDeep ? QString::number(script::maxNesting) : excerptOf(what);
        if (!m_error) m_error = {code, {m_file, begin, begin + what.size()}, {argument}};
    }

    /// Returns whether a line ended on the way.
    bool skipSpace() {
        const std::size_t begin = m_at;
        for (skipBlanks(); rest().starts_with("--"); skipBlanks()) {
            m_at += 2;
            if (!skipLongString()) m_at = lines::end(m_text, m_at);
        }
        return m_text.substr(begin, m_at - begin).find_first_of("\r\n") != std::string_view::npos;
    }

    void skipBlanks() { m_at = std::min(m_text.find_first_not_of(blanks, m_at), m_text.size()); }

    bool skipLongString() {
        const std::size_t length = longBracketLength(rest());
        if (length == 0) return false;
        const std::size_t close = m_text.find(']' + std::string(length - 2, '=') + ']', m_at + length);
        if (close == std::string_view::npos) fail(Code::ScriptUnclosed, rest().substr(0, length));
        m_at = close == std::string_view::npos ? m_text.size() : close + length;
        return true;
    }

    Token::Kind skipToken() {
        const char first = m_text[m_at];
        if (ascii::isDigit(first) || (first == '.' && rest().size() > 1 && ascii::isDigit(rest()[1])))
            return skipNumber();
        if (first == '"' || first == '\'') return skipString(first);
        if (skipLongString()) return Token::Kind::String;
        if (isNameByte(first)) {
            while (m_at < m_text.size() && isNameByte(m_text[m_at])) ++m_at;
            return Token::Kind::Name;
        }
        constexpr std::array<std::string_view, 10> signs{"...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};
        const auto* sign =
            std::ranges::find_if(signs, [this](std::string_view each) { return rest().starts_with(each); });
        if (sign == signs.end() && std::string_view("+-*/%^#&~|<>=(){}[];:,.").find(first) == std::string_view::npos)
            fail(Code::LuaSyntax, rest().substr(0, std::min<std::size_t>(rest().find_first_of(blanks), 20)));
        m_at += sign == signs.end() ? 1 : sign->size();
        return Token::Kind::Sign;
    }

    Token::Kind skipNumber() {
        const std::size_t begin = m_at;
        const char exponent = ascii::sameWord(rest().substr(0, 2), "0x") ? 'p' : 'e';
        const auto isSigned = [&] {
            return (rest()[0] == '+' || rest()[0] == '-') && ascii::lower(m_text[m_at - 1]) == exponent;
        };
        while (m_at < m_text.size() && (isNameByte(m_text[m_at]) || m_text[m_at] == '.' || isSigned())) ++m_at;
        if (const std::string_view written = m_text.substr(begin, m_at - begin); !numberOf(written))
            fail(Code::LuaSyntax, written);
        return Token::Kind::Number;
    }

    Token::Kind skipString(char quote) {
        const std::string_view opening = rest().substr(0, 1);
        for (++m_at; m_at < m_text.size() && m_text[m_at] != '\n' && m_text[m_at] != '\r';) {
            const char byte = m_text[m_at++];
            if (byte == quote) return Token::Kind::String;
            if (byte != '\\' || m_at == m_text.size()) continue;
            const bool skipsBlanks = m_text[m_at] == 'z';
            m_at += rest().starts_with("\r\n") ? 2 : 1;
            if (skipsBlanks) skipBlanks();
        }
        fail(Code::ScriptUnclosed, opening);
        return Token::Kind::String;
    }

    void matchBracket() {
        Token& token = m_tokens.back();
        if (token.opens()) m_open.push_back(m_tokens.size() - 1);
        if (m_open.size() > script::maxNesting) fail(Code::NestedTooDeep, token.text);
        if (!token.closes()) return;
        const char opener = token.is(")") ? '(' : token.is("]") ? '[' : '{';
        if (m_open.empty() || m_tokens[m_open.back()].text[0] != opener) return fail(Code::LuaSyntax, token.text);
        token.partner = m_open.back();
        m_tokens[token.partner].partner = m_tokens.size() - 1;
        m_open.pop_back();
    }

    std::string_view m_text;
    FileId m_file;
    std::size_t m_at;
    Tokens m_tokens;
    std::vector<std::size_t> m_open;
    std::optional<Diagnostic> m_error;
};

/// Takes at most `most` digits off `rest`.
std::uint32_t takeDigits(std::string_view& rest, std::size_t most, int base) {
    std::uint32_t value = 0;
    rest.remove_prefix(std::from_chars(rest.data(), rest.data() + std::min(most, rest.size()), value, base).ptr -
                       rest.data());
    return value;
}

/// Takes what follows a backslash off `rest`.
std::string takeEscape(std::string_view& rest) {
    const char first = rest.front();
    if (ascii::isDigit(first)) return {static_cast<char>(takeDigits(rest, 3, 10))};
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    if (first == 'x') return {static_cast<char>(takeDigits(rest, 2, 16))};
    if (first == 'z') {
        rest.remove_prefix(std::min(rest.find_first_not_of(blanks), rest.size()));
        return {};
    }
    if (first == 'u' && rest.starts_with('{')) {
        rest.remove_prefix(1);
        const char32_t point = takeDigits(rest, 8, 16);
        if (rest.starts_with('}')) rest.remove_prefix(1);
        return QString::fromUcs4(&point, 1).toStdString();
    }
    const std::size_t letter = std::string_view("abfnrtv\r").find(first);
    return {letter == std::string_view::npos ? first : "\a\b\f\n\r\t\v\n"[letter]};
}

} // namespace

Result<Tokens> tokenize(std::string_view text, FileId file) {
    return LuaLexer(text, file).run();
}

std::optional<double> numberOf(std::string_view written) {
    const bool isHex = ascii::sameWord(written.substr(0, 2), "0x");
    double number = 0;
    const char* end = written.data() + written.size();
    const auto [stop, error] = std::from_chars(written.data() + (isHex ? 2 : 0), end, number,
                                               isHex ? std::chars_format::hex : std::chars_format::general);
    return stop == end && error == std::errc() ? std::optional(number) : std::nullopt;
}

std::string stringOf(std::string_view written) {
    const std::size_t bracket = longBracketLength(written);
    const std::size_t quote = std::max<std::size_t>(bracket, 1);
    std::string_view rest = written.substr(quote, written.size() - 2 * quote);
    if (bracket > 0) {
        const QByteArray text = QByteArray(rest.data(), std::ssize(rest)).replace("\r\n", "\n");
        return text.mid(text.startsWith('\n') ? 1 : 0).toStdString();
    }
    std::string text;
    while (!rest.empty()) {
        const char byte = rest.front();
        rest.remove_prefix(1);
        text += byte == '\\' && !rest.empty() ? takeEscape(rest) : std::string{byte};
    }
    return text;
}

bool isKeyword(std::string_view name) {
    constexpr std::array<std::string_view, 22> keywords{
        "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
        "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
    return std::ranges::binary_search(keywords, name);
}

std::size_t longBracketLength(std::string_view text) {
    const std::size_t second = text.starts_with('[') ? text.find_first_not_of('=', 1) : std::string_view::npos;
    return second != std::string_view::npos && text[second] == '[' ? second + 1 : 0;
}

} // namespace welkin::lua
