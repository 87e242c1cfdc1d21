#include "model/open77/lua/LuaLexer.h"

#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/tree/Lexing.h"

#include <array>
#include <charconv>
#include <limits>

namespace welkin::lua {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

constexpr bool isNameByte(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_';
}

/// Takes a line end of one or two bytes off `rest`, if it starts with one.
bool takeLineEnd(std::string_view& rest) {
    if (!rest.starts_with('\n') && !rest.starts_with('\r')) return false;
    rest.remove_prefix(rest.starts_with("\r\n") || rest.starts_with("\n\r") ? 2 : 1);
    return true;
}

/// Takes at most `most` digits off `rest`. Nothing if there are fewer than `fewest`, or they exceed `largest`.
std::optional<char32_t> takeDigits(std::string_view& rest, int base, std::size_t fewest, std::size_t most,
                                   std::uint32_t largest) {
    std::uint32_t value = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + std::min(most, rest.size()), value, base);
    const auto count = static_cast<std::size_t>(end - rest.data());
    rest.remove_prefix(count);
    return error == std::errc() && count >= fewest && value <= largest ? std::optional<char32_t>(value) : std::nullopt;
}

/// Takes what follows a backslash off `rest`. Nothing if Lua has no such escape.
std::optional<std::string> takeEscape(std::string_view& rest) {
    const auto asByte = [](std::optional<char32_t> value) {
        return value ? std::optional(std::string(1, static_cast<char>(*value))) : std::nullopt;
    };
    const char first = rest.front();
    if (ascii::isDigit(first)) return asByte(takeDigits(rest, 10, 1, 3, 0xFF));
    if (takeLineEnd(rest)) return "\n";
    rest.remove_prefix(1);
    if (first == 'x') return asByte(takeDigits(rest, 16, 2, 2, 0xFF));
    if (first == 'z') {
        rest.remove_prefix(std::min(rest.find_first_not_of(blanks), rest.size()));
        return "";
    }
    if (first == 'u' && rest.starts_with('{')) {
        rest.remove_prefix(1);
        const auto point = takeDigits(rest, 16, 1, rest.size(), 0x7FFF'FFFF);
        if (!point || !rest.starts_with('}')) return std::nullopt;
        rest.remove_prefix(1);
        return QStringView(QChar::fromUcs4(*point)).toUtf8().toStdString();
    }
    const std::size_t letter = std::string_view("abfnrtv\\\"'").find(first);
    if (letter == std::string_view::npos) return std::nullopt;
    return std::string(1, "\a\b\f\n\r\t\v\\\"'"[letter]);
}

class LuaLexer : typescript::Lexing {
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
        if (close == std::string_view::npos) fail(TypeScriptCode::ScriptUnclosed, rest().substr(0, length));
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
            const std::size_t backslash = at - 1;
            std::string_view escape = rest();
            if (!takeEscape(escape)) fail(PresetCode::LuaSyntax, text.substr(backslash, 2));
            at = text.size() - escape.size();
        }
        fail(TypeScriptCode::ScriptUnclosed, opening);
        return Token::Kind::String;
    }
};

} // namespace

Result<Tokens> tokenize(std::string_view text, FileId file) {
    return LuaLexer(text, file).run();
}

std::optional<double> numberOf(std::string_view written) {
    const bool isHex = ascii::sameWord(written.substr(0, 2), "0x");
    const std::string_view digits = written.substr(isHex ? 2 : 0);
    // These would pass for a sign, `inf` or `nan`.
    if (digits.find_first_of("-iInN") == 0) return std::nullopt;
    double number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] =
        std::from_chars(digits.data(), end, number, isHex ? std::chars_format::hex : std::chars_format::general);
    if (stop != end || error == std::errc::invalid_argument) return std::nullopt;
    if (error == std::errc()) return number;
    return digits.find('-') == std::string_view::npos ? std::numeric_limits<double>::infinity() : 0;
}

std::string stringOf(std::string_view written) {
    const std::size_t bracket = longBracketLength(written);
    const std::size_t quote = std::max<std::size_t>(bracket, 1);
    std::string_view rest = written.substr(quote, written.size() - 2 * quote);
    if (bracket > 0) takeLineEnd(rest);
    std::string text;
    while (!rest.empty()) {
        if (takeLineEnd(rest)) {
            text += '\n';
            continue;
        }
        const char byte = rest.front();
        rest.remove_prefix(1);
        if (byte == '\\' && bracket == 0 && !rest.empty())
            text += takeEscape(rest).value_or("");
        else
            text += byte;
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
