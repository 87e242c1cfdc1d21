#include "model/tree/ScriptLexer.h"

#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Lines.h"
#include "model/tree/Lexing.h"

#include <charconv>

namespace welkin::typescript {
namespace {

bool isNameByte(char byte) {
    return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_' || byte == '$' || byte == '#' ||
           (byte & 0x80) != 0;
}

class ScriptLexer : Lexing {
public:
    ScriptLexer(std::string_view source, FileId file) : Lexing(source, file, TypeScriptCode::ScriptSyntax) {}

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
            } else if (wideSpaceHere() > 0) {
                at += wideSpaceHere();
            } else if (rest().starts_with("//")) {
                at = lines::end(text, at);
            } else if (rest().starts_with("/*")) {
                const std::size_t close = text.find("*/", at + 2);
                if (close == std::string_view::npos) fail(TypeScriptCode::ScriptUnclosed, rest().substr(0, 2));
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
        if (text[at] == '`') {
            readTemplate(startsLine);
        } else if (text[at] != '<' || !expectsValue() || !tryJsx(startsLine)) {
            const Token::Kind kind = skipToken();
            addToken(kind, begin, startsLine);
        }
        return !error;
    }

    /// Whether a `/` here starts a regular expression, and a `<` an element.
    bool expectsValue() const {
        std::size_t count = tokens.size();
        // A `!` right behind a value only says that it is not null.
        while (count > 0 && tokens[count - 1].is("!") && !tokens[count - 1].startsLine) --count;
        if (count == 0) return true;
        const Token& last = tokens[count - 1];
        if (last.kind == Token::Kind::Name)
            return isKeywordAt(count - 1, {"return", "typeof", "case", "in", "of", "instanceof", "await", "yield",
                                           "void", "delete", "throw", "do", "else", "default"});
        if (last.is(")")) return last.partner > 0 && isKeywordAt(last.partner - 1, {"if", "while", "for", "with"});
        if (last.is("}")) return closesBlock(last);
        return last.kind == Token::Kind::Sign && !last.isAny({"]", "++", "--"});
    }

    bool isKeywordAt(std::size_t index, std::initializer_list<std::string_view> words) const {
        return tokens[index].isAny(words) && (index == 0 || !tokens[index - 1].isAny({".", "?."}));
    }

    /// As against an object, which follows an operator.
    bool closesBlock(const Token& brace) const {
        if (brace.partner == 0) return true;
        const Token& before = tokens[brace.partner - 1];
        return before.kind == Token::Kind::Sign ? before.isAny({")", ";", "{", "}", "=>", ">", "]"})
                                                : !before.is("return");
    }

    Token::Kind skipToken() {
        const char first = text[at];
        if (ascii::isDigit(first) || (first == '.' && rest().size() > 1 && ascii::isDigit(rest()[1])))
            return skipNumber();
        if (first == '"' || first == '\'') return skipString(first);
        if (isNameByte(first)) {
            while (at < text.size() && isNameByte(text[at]) && wideSpaceHere() == 0) ++at;
            return Token::Kind::Name;
        }
        if (first == '/' && expectsValue() && skipPattern()) return Token::Kind::Other;
        if (static_cast<unsigned char>(first) < ' ' || first == '\x7F')
            fail(TypeScriptCode::ScriptSyntax, rest().substr(0, 1));
        // `>` always stands alone, because it also closes type arguments.
        constexpr std::array<std::string_view, 28> signs{
            "...", "===", "!==", "**=", "<<=", "&&=", "||=", "?\?=", "=>", "==", "!=", "<=", "<<", "**",
            "++",  "--",  "+=",  "-=",  "*=",  "/=",  "%=",  "&=",   "|=", "^=", "&&", "||", "??", "?."};
        const bool isBeforeFraction = rest().starts_with("?.") && rest().size() > 2 && ascii::isDigit(rest()[2]);
        const bool standsAlone =
            isBeforeFraction || std::string_view("()[]{},;:").find(first) != std::string_view::npos;
        return skipSign(standsAlone ? std::span<const std::string_view>() : signs);
    }

    /// The length of the space outside ASCII that stands here, or 0.
    std::size_t wideSpaceHere() const {
        if ((text[at] & 0x80) == 0) return 0;
        for (const std::string_view space :
             {"\u00A0", "\uFEFF", "\u2002", "\u2003", "\u2009", "\u2028", "\u2029", "\u202F", "\u3000"})
            if (rest().starts_with(space)) return space.size();
        return 0;
    }

    Token::Kind skipNumber() {
        const bool isHex = ascii::sameWord(rest().substr(0, 2), "0x");
        bool hasPoint = isHex || text[at] == '.';
        for (++at; at < text.size(); ++at) {
            const char byte = text[at];
            const bool signsExponent = (byte == '+' || byte == '-') && !isHex && ascii::lower(text[at - 1]) == 'e';
            // The second dot of `1..toFixed()` starts a member.
            const bool isPoint = byte == '.' && !hasPoint;
            hasPoint |= isPoint;
            if ((!isNameByte(byte) || (byte & 0x80) != 0) && !isPoint && !signsExponent) break;
        }
        return Token::Kind::Number;
    }

    void skipEscaped() { at = std::min(at + (rest().starts_with("\r\n") ? 2 : 1), text.size()); }

    Token::Kind skipString(char quote) {
        const std::string_view opening = rest().substr(0, 1);
        for (++at; at < text.size();) {
            const char byte = text[at++];
            if (byte == quote) return Token::Kind::String;
            if (byte == '\\') skipEscaped();
            if (byte == '\n' || byte == '\r') break;
        }
        fail(TypeScriptCode::ScriptUnclosed, opening);
        return Token::Kind::String;
    }

    void readTemplate(bool startsLine) {
        const std::size_t begin = at;
        const std::size_t opener = openEmbedding(startsLine);
        for (++at; at < text.size() && text[at] != '`' && !error;) {
            const char byte = text[at++];
            if (byte == '\\') skipEscaped();
            if (byte == '$' && rest().starts_with('{')) readEmbeddedCode();
        }
        if (at == text.size() || error) {
            fail(TypeScriptCode::ScriptUnclosed, text.substr(begin, 1));
            return;
        }
        ++at;
        if (tokens.size() > opener + 1) {
            closeEmbedding(opener);
            return;
        }
        tokens.pop_back();
        addToken(Token::Kind::String, begin, startsLine);
    }

    std::size_t openEmbedding(bool startsLine) {
        tokens.push_back({Token::Kind::Embedding, rest().substr(0, 1), startsLine});
        return tokens.size() - 1;
    }

    void closeEmbedding(std::size_t opener) {
        tokens[opener].partner = tokens.size();
        tokens.push_back({Token::Kind::Other, rest().substr(0, 0), false, opener});
    }

    /// From a `{` to its `}`.
    void readEmbeddedCode() {
        const std::size_t depth = open.size();
        while (readToken() && open.size() > depth) {
        }
        if (open.size() > depth) fail(TypeScriptCode::ScriptUnclosed, tokens[open.back()].text);
    }

    /// A `<` may also start a cast or type parameters, so what is no whole element is taken back. A limit on the text
    /// that is read twice keeps the work linear.
    bool tryJsx(bool startsLine) {
        if (m_bytesTakenBack > 16 * text.size()) return false;
        const std::size_t begin = at;
        const std::vector<std::size_t> openBefore = open;
        const std::size_t opener = openEmbedding(startsLine);
        if (skipElement()) {
            closeEmbedding(opener);
            return true;
        }
        m_bytesTakenBack += at - begin;
        at = begin;
        tokens.resize(opener);
        open = openBefore;
        error.reset();
        return false;
    }

    bool skipElement() {
        std::vector<std::string_view> tags;
        while (at < text.size() && !error) {
            const char byte = text[at];
            if (byte == '>' || byte == '}' || (byte == '<' && !skipTag(tags))) return false;
            if (tags.empty()) return true;
            if (byte == '{') readEmbeddedCode();
            if (byte != '{' && byte != '<') ++at;
        }
        return false;
    }

    std::string_view takeTagName() {
        const std::size_t begin = at;
        while (at < text.size() && (isNameByte(text[at]) || text[at] == '.' || text[at] == '-' || text[at] == ':'))
            ++at;
        return text.substr(begin, at - begin);
    }

    bool takeText(std::string_view expected) {
        if (!rest().starts_with(expected)) return false;
        at += expected.size();
        return true;
    }

    /// `tags` are the elements that are open.
    bool skipTag(std::vector<std::string_view>& tags) {
        const bool isEndTag = takeText("</");
        takeText("<");
        skipSpace();
        const std::string_view name = takeTagName();
        skipSpace();
        if (isEndTag) {
            if (tags.empty() || tags.back() != name) return false;
            tags.pop_back();
            return takeText(">");
        }
        for (int typeArguments = takeText("<") ? 1 : 0; typeArguments > 0 && at < text.size(); ++at)
            typeArguments += (text[at] == '<' ? 1 : 0) - (text[at] == '>' ? 1 : 0);
        while (!name.empty() && skipAttributePart()) {
        }
        if (takeText("/>")) return !name.empty() && !error;
        tags.push_back(name);
        return takeText(">");
    }

    /// A name, an equals sign or a value.
    bool skipAttributePart() {
        skipSpace();
        if (at == text.size() || error) return false;
        const char first = text[at];
        if (first == '{')
            readEmbeddedCode();
        else if (first == '"' || first == '\'')
            at = std::min(text.find(first, at + 1), text.size() - 1) + 1;
        else
            return takeText("=") || !takeTagName().empty();
        return true;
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

    std::size_t m_bytesTakenBack = 0;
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

Result<Tokens> tokenize(std::string_view text, FileId file) {
    return checkIsPlainText(text, file).and_then([=] { return ScriptLexer(text, file).run(); });
}

std::optional<double> numberOf(std::string_view written) {
    double number = 0;
    if (const auto plain = std::from_chars(written.data(), written.data() + written.size(), number);
        plain.ec == std::errc() && plain.ptr == written.data() + written.size())
        return number;
    std::string digits = ascii::lowered(written);
    std::erase(digits, '_');
    const char* end = digits.data() + digits.size();
    const int base = digits.starts_with("0x") ? 16 : digits.starts_with("0o") ? 8 : digits.starts_with("0b") ? 2 : 10;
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

} // namespace welkin::typescript
