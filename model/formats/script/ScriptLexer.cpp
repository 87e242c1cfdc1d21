#include "model/formats/script/ScriptLexer.h"

#include "model/document/PlainText.h"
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

class ScriptLexer {
public:
    ScriptLexer(std::string_view text, FileId file) : m_text(text), m_file(file), m_at(lines::markLength(text)) {}

    Result<Tokens> run() {
        if (rest().starts_with("#!")) m_at = lines::end(m_text, m_at);
        while (readToken()) {
        }
        if (!m_open.empty()) fail(Code::ScriptUnclosed, m_tokens[m_open.back()].text);
        if (m_error) return tl::make_unexpected(*m_error);
        m_tokens.push_back({Token::Kind::End, rest(), true});
        return std::move(m_tokens);
    }

private:
    std::string_view rest() const { return m_text.substr(m_at); }

    bool fail(Code code, std::string_view what) {
        const auto begin = static_cast<std::size_t>(what.data() - m_text.data());
        if (!m_error)
            m_error = {code,
                       {m_file, begin, begin + what.size()},
                       {code == Code::NestedTooDeep ? QString::number(maxNesting) : fromUtf8(what)}};
        return false;
    }

    /// Returns whether a line ended on the way.
    bool skipSpace() {
        const std::size_t begin = m_at;
        while (m_at < m_text.size()) {
            if (m_text[m_at] == ' ' || (m_text[m_at] >= '\t' && m_text[m_at] <= '\r')) {
                ++m_at;
            } else if (rest().starts_with("\u00A0")) {
                m_at += 2;
            } else if (rest().starts_with("//")) {
                m_at = lines::end(m_text, m_at);
            } else if (rest().starts_with("/*")) {
                const std::size_t close = m_text.find("*/", m_at + 2);
                if (close == std::string_view::npos) fail(Code::ScriptUnclosed, rest().substr(0, 2));
                m_at = close == std::string_view::npos ? m_text.size() : close + 2;
            } else {
                break;
            }
        }
        return m_text.substr(begin, m_at - begin).find_first_of("\r\n") != std::string_view::npos;
    }

    bool readToken() {
        const bool startsLine = skipSpace();
        if (m_at == m_text.size() || m_error) return false;
        const std::size_t begin = m_at;
        const Token::Kind kind = skipToken();
        m_tokens.push_back({kind, m_text.substr(begin, m_at - begin), startsLine});
        return !m_error && matchBracket();
    }

    Token::Kind skipToken() {
        const char first = m_text[m_at];
        if (ascii::isDigit(first) || (first == '.' && rest().size() > 1 && ascii::isDigit(rest()[1])))
            return skipNumber();
        if (first == '"' || first == '\'' || first == '`') return skipString(first);
        if (isNameByte(first)) {
            while (m_at < m_text.size() && isNameByte(m_text[m_at]) && !rest().starts_with("\u00A0")) ++m_at;
            return Token::Kind::Name;
        }
        if (first == '/' && (m_tokens.empty() || !m_tokens.back().endsValue()) && skipPattern())
            return Token::Kind::Other;
        if (static_cast<unsigned char>(first) < ' ' || first == '\x7F') fail(Code::ScriptSyntax, rest().substr(0, 1));
        // `>` always stands alone, because it also closes type arguments.
        constexpr std::array<std::string_view, 17> signs{"...", "===", "!==", "=>", "==", "!=", "<=", "<<", "**",
                                                         "++",  "--",  "+=",  "-=", "*=", "/=", "&&", "||"};
        const auto* sign =
            std::ranges::find_if(signs, [this](std::string_view each) { return rest().starts_with(each); });
        m_at += sign == signs.end() ? 1 : sign->size();
        return Token::Kind::Sign;
    }

    Token::Kind skipNumber() {
        const bool isHex = ascii::sameWord(rest().substr(0, 2), "0x");
        for (++m_at; m_at < m_text.size(); ++m_at) {
            const char byte = m_text[m_at];
            const bool signsExponent = (byte == '+' || byte == '-') && !isHex && ascii::lower(m_text[m_at - 1]) == 'e';
            if ((!isNameByte(byte) || (byte & 0x80) != 0) && byte != '.' && !signsExponent) break;
        }
        return Token::Kind::Number;
    }

    Token::Kind skipString(char quote) {
        const std::string_view opening = rest().substr(0, 1);
        Token::Kind kind = Token::Kind::String;
        for (++m_at; m_at < m_text.size() && !m_error;) {
            if (quote == '`' && rest().starts_with("${")) {
                kind = Token::Kind::Other;
                skipEmbeddedCode();
                continue;
            }
            const char byte = m_text[m_at++];
            if (byte == quote) return kind;
            if (byte == '\\') m_at = std::min(m_at + (rest().starts_with("\r\n") ? 2 : 1), m_text.size());
            if (quote != '`' && (byte == '\n' || byte == '\r')) break;
        }
        fail(Code::ScriptUnclosed, opening);
        return kind;
    }

    void skipEmbeddedCode() {
        const std::size_t tokens = m_tokens.size();
        const std::size_t depth = m_open.size();
        ++m_at;
        while (readToken() && m_open.size() > depth) {
        }
        if (m_open.size() > depth) fail(Code::ScriptUnclosed, m_tokens[m_open.back()].text);
        m_open.resize(depth);
        m_tokens.resize(tokens);
    }

    bool skipPattern() {
        bool inClass = false;
        for (std::size_t at = m_at + 1; at < m_text.size() && m_text[at] != '\n' && m_text[at] != '\r'; ++at) {
            const char byte = m_text[at];
            at += byte == '\\' ? 1 : 0;
            inClass = byte == '[' || (inClass && byte != ']');
            if (byte != '/' || inClass) continue;
            m_at = at + 1;
            while (m_at < m_text.size() && ascii::isLetter(m_text[m_at])) ++m_at;
            return true;
        }
        return false;
    }

    bool matchBracket() {
        Token& token = m_tokens.back();
        if (token.opens()) m_open.push_back(m_tokens.size() - 1);
        if (m_open.size() > maxNesting) return fail(Code::NestedTooDeep, token.text);
        if (!token.closes()) return true;
        const char opener = token.is(")") ? '(' : token.is("]") ? '[' : '{';
        if (m_open.empty() || m_tokens[m_open.back()].text[0] != opener) return fail(Code::ScriptSyntax, token.text);
        token.partner = m_open.back();
        m_tokens[token.partner].partner = m_tokens.size() - 1;
        m_open.pop_back();
        return true;
    }

    std::string_view m_text;
    FileId m_file;
    std::size_t m_at;
    Tokens m_tokens;
    std::vector<std::size_t> m_open;
    std::optional<Diagnostic> m_error;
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
