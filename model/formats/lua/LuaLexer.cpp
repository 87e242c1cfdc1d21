#include "model/formats/lua/LuaLexer.h"

#include "model/checks/codes/PresetCodes.h"
#include "model/checks/codes/ScriptCodes.h"
#include "model/formats/script/Lexing.h"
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

class LuaLexer : script::Lexing {
public:
    LuaLexer(std::string_view source, FileId file) : Lexing(source, file, PresetCode::LuaSyntax) {}

    Result<Tokens> run() {
        if (rest().starts_with('#')) at = lines::end(text, at);
        for (bool startsLine = skipSpace(); at < text.size() && !error; startsLine = skipSpace()) {
            const std::size_t begin = at;
            const Token::Kind kind = skipToken();
            addToken(kind, begin, startsLine);
        }
        return finish();
    }

private:
    /// Returns whether a line ended on the way.
    bool skipSpace() {
        const std::size_t begin = at;
        for (skipBlanks(); rest().starts_with("--"); skipBlanks()) {
            at += 2;
            if (!skipLongString()) at = lines::end(text, at);
        }
        return text.substr(begin, at - begin).find_first_of("\r\n") != std::string_view::npos;
    }

    void skipBlanks() { at = std::min(text.find_first_not_of(blanks, at), text.size()); }

    bool skipLongString() {
        const std::size_t length = longBracketLength(rest());
        if (length == 0) return false;
        const std::size_t close = text.find(']' + std::string(length - 2, '=') + ']', at + length);
        if (close == std::string_view::npos) fail(ScriptCode::ScriptUnclosed, rest().substr(0, length));
        at = close == std::string_view::npos ? text.size() : close + length;
        return true;
    }

    Token::Kind skipToken() {
        const char first = text[at];
        if (ascii::isDigit(first) || (first == '.' && rest().size() > 1 && ascii::isDigit(rest()[1])))
            return skipNumber();
        if (first == '"' || first == '\'') return skipString(first);
        if (skipLongString()) return Token::Kind::String;
        if (isNameByte(first)) {
            while (at < text.size() && isNameByte(text[at])) ++at;
            return Token::Kind::Name;
        }
        constexpr std::array<std::string_view, 10> signs{"...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};
        if (std::string_view("+-*/%^#&~|<>=(){}[];:,.").find(first) == std::string_view::npos)
            fail(PresetCode::LuaSyntax, rest().substr(0, std::min<std::size_t>(rest().find_first_of(blanks), 20)));
        return skipSign(signs);
    }

    Token::Kind skipNumber() {
        const std::size_t begin = at;
        const char exponent = ascii::sameWord(rest().substr(0, 2), "0x") ? 'p' : 'e';
        const auto isSigned = [&] {
            return (rest()[0] == '+' || rest()[0] == '-') && ascii::lower(text[at - 1]) == exponent;
        };
        while (at < text.size() && (isNameByte(text[at]) || text[at] == '.' || isSigned())) ++at;
        if (const std::string_view written = text.substr(begin, at - begin); !numberOf(written))
            fail(PresetCode::LuaSyntax, written);
        return Token::Kind::Number;
    }

    Token::Kind skipString(char quote) {
        const std::string_view opening = rest().substr(0, 1);
        for (++at; at < text.size() && text[at] != '\n' && text[at] != '\r';) {
            const char byte = text[at++];
            if (byte == quote) return Token::Kind::String;
            if (byte != '\\' || at == text.size()) continue;
            const bool skipsBlanks = text[at] == 'z';
            at += rest().starts_with("\r\n") ? 2 : 1;
            if (skipsBlanks) skipBlanks();
        }
        fail(ScriptCode::ScriptUnclosed, opening);
        return Token::Kind::String;
    }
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
