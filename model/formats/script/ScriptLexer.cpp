#include "model/formats/script/ScriptLexer.h"

#include "model/checks/codes/ScriptCodes.h"
#include "model/document/PlainText.h"
#include "model/formats/script/Lexing.h"
#include "model/text/Ascii.h"
#include "model/text/Encoding.h"
#include "model/text/Lines.h"

#include <charconv>

namespace welkin::script {
namespace {

bool isNameByte(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_' || byte == '$' || byte == '#' ||
           (byte & 0x80) != 0;
}

class ScriptLexer : Lexing {
public:
    ScriptLexer(std::string_view source, FileId file) : Lexing(source, file, ScriptCode::ScriptSyntax) {}

    Result<Tokens> run() {
        if (rest().starts_with("#!")) at = lines::end(text, at);
        while (readToken()) {
        }
        return finish();
    }

private:
    /// Returns whether a line ended on the way.
    bool skipSpace() {
        const std::size_t begin = at;
        while (at < text.size()) {
            if (text[at] == ' ' || (text[at] >= '\t' && text[at] <= '\r')) {
                ++at;
            } else if (rest().starts_with("\u00A0")) {
                at += 2;
            } else if (rest().starts_with("//")) {
                at = lines::end(text, at);
            } else if (rest().starts_with("/*")) {
                const std::size_t close = text.find("*/", at + 2);
                if (close == std::string_view::npos) fail(ScriptCode::ScriptUnclosed, rest().substr(0, 2));
                at = close == std::string_view::npos ? text.size() : close + 2;
            } else {
                break;
            }
        }
        return text.substr(begin, at - begin).find_first_of("\r\n") != std::string_view::npos;
    }

    bool readToken() {
        const bool startsLine = skipSpace();
        if (at == text.size() || error) return false;
        const std::size_t begin = at;
        const Token::Kind kind = skipToken();
        addToken(kind, begin, startsLine);
        return !error;
    }

    Token::Kind skipToken() {
        const char first = text[at];
        if (ascii::isDigit(first) || (first == '.' && rest().size() > 1 && ascii::isDigit(rest()[1])))
            return skipNumber();
        if (first == '"' || first == '\'' || first == '`') return skipString(first);
        if (isNameByte(first)) {
            while (at < text.size() && isNameByte(text[at]) && !rest().starts_with("\u00A0")) ++at;
            return Token::Kind::Name;
        }
        if (first == '/' && (tokens.empty() || !tokens.back().endsValue()) && skipPattern()) return Token::Kind::Other;
        if (static_cast<unsigned char>(first) < ' ' || first == '\x7F')
            fail(ScriptCode::ScriptSyntax, rest().substr(0, 1));
        // `>` always stands alone, because it also closes type arguments.
        constexpr std::array<std::string_view, 17> signs{"...", "===", "!==", "=>", "==", "!=", "<=", "<<", "**",
                                                         "++",  "--",  "+=",  "-=", "*=", "/=", "&&", "||"};
        return skipSign(signs);
    }

    Token::Kind skipNumber() {
        const bool isHex = ascii::sameWord(rest().substr(0, 2), "0x");
        for (++at; at < text.size(); ++at) {
            const char byte = text[at];
            const bool signsExponent = (byte == '+' || byte == '-') && !isHex && ascii::lower(text[at - 1]) == 'e';
            if ((!isNameByte(byte) || (byte & 0x80) != 0) && byte != '.' && !signsExponent) break;
        }
        return Token::Kind::Number;
    }

    Token::Kind skipString(char quote) {
        const std::string_view opening = rest().substr(0, 1);
        Token::Kind kind = Token::Kind::String;
        for (++at; at < text.size() && !error;) {
            if (quote == '`' && rest().starts_with("${")) {
                kind = Token::Kind::Other;
                skipEmbeddedCode();
                continue;
            }
            const char byte = text[at++];
            if (byte == quote) return kind;
            if (byte == '\\') at = std::min(at + (rest().starts_with("\r\n") ? 2 : 1), text.size());
            if (quote != '`' && (byte == '\n' || byte == '\r')) break;
        }
        fail(ScriptCode::ScriptUnclosed, opening);
        return kind;
    }

    void skipEmbeddedCode() {
        const std::size_t known = tokens.size();
        const std::size_t depth = open.size();
        ++at;
        while (readToken() && open.size() > depth) {
        }
        if (open.size() > depth) fail(ScriptCode::ScriptUnclosed, tokens[open.back()].text);
        open.resize(depth);
        tokens.resize(known);
    }

    bool skipPattern() {
        bool inClass = false;
        for (std::size_t next = at + 1; next < text.size() && text[next] != '\n' && text[next] != '\r'; ++next) {
            const char byte = text[next];
            next += byte == '\\' ? 1 : 0;
            inClass = byte == '[' || (inClass && byte != ']');
            if (byte != '/' || inClass) continue;
            at = next + 1;
            while (at < text.size() && ascii::isLetter(text[at])) ++at;
            return true;
        }
        return false;
    }
};

/// Takes what follows a backslash off the front of `rest`.
QString takeEscape(QStringView& rest) {
    const QChar letter = rest.front();
    rest = rest.mid(rest.startsWith(u"\r\n") ? 2 : 1);
    if (letter == u'\n' || letter == u'\r') return {};
    if (letter != u'x' && letter != u'u') {
        const qsizetype known = QStringView(u"nrtbfv0").indexOf(letter);
        return known < 0 ? letter : QStringView(u"\n\r\t\b\f\v\0", 7)[known];
    }
    const bool braced = rest.startsWith(u'{');
    const qsizetype length = std::clamp<qsizetype>(braced           ? rest.indexOf(u'}') + 1
                                                   : letter == u'x' ? 2
                                                                    : 4,
                                                   0, rest.size());
    const char32_t code = (braced ? rest.mid(1, length - 2) : rest.first(length)).toUInt(nullptr, 16);
    rest = rest.mid(length);
    return code <= 0xFFFF ? QString(QChar(code)) : QString::fromUcs4(&code, 1);
}

} // namespace

bool Token::endsValue() const {
    constexpr std::array<std::string_view, 10> prefixes{"return", "typeof", "case", "in",        "of",
                                                        "new",    "await",  "as",   "satisfies", "else"};
    if (kind == Kind::Sign) return closes() || is("++") || is("--");
    return kind != Kind::Name || std::ranges::count(prefixes, text) == 0;
}

Result<Tokens> tokenize(std::string_view text, FileId file) {
    return checkIsPlainText(text, file).and_then([=] { return ScriptLexer(text, file).run(); });
}

std::optional<double> numberOf(std::string_view written) {
    std::string digits = ascii::lowered(written);
    std::erase(digits, '_');
    const char* end = digits.data() + digits.size();
    const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : digits.starts_with("0b") ? 2 : 10;
    double number = 0;
    std::uint64_t whole = 0;
    const auto read =
        base == 10 ? std::from_chars(digits.data(), end, number) : std::from_chars(digits.data() + 2, end, whole, base);
    if (read.ec != std::errc() || read.ptr != end) return std::nullopt;
    return base == 10 ? number : static_cast<double>(whole);
}

std::string stringOf(std::string_view written) {
    const std::string_view inside = written.substr(1, written.size() - 2);
    if (inside.find('\\') == std::string_view::npos) return std::string(inside);
    const QString escaped = fromUtf8(inside);
    QString text;
    for (QStringView rest = escaped; !rest.isEmpty();) {
        const QChar next = rest.front();
        rest = rest.mid(1);
        text += next == u'\\' && !rest.isEmpty() ? takeEscape(rest) : QString(next);
    }
    return text.toStdString();
}

std::string quotedWith(char quote, std::string_view text) {
    std::string quoted(1, quote);
    for (const char byte : text) {
        if (byte == quote || byte == '\\' || (byte == '$' && quote == '`')) quoted += '\\';
        if (static_cast<unsigned char>(byte) < ' ')
            quoted += "\\x" + QByteArray(1, byte).toHex().toStdString();
        else
            quoted += byte;
    }
    return quoted + quote;
}

} // namespace welkin::script
