#include "model/tree/Json.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/PlainText.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Lines.h"
#include "model/tree/Lexing.h"

#include <nlohmann/json.hpp>

#include <unordered_set>

namespace welkin::json {
namespace {

constexpr std::size_t mostValues = 1'000'000; ///< Keys count too.

/// Finds where each value stands. The library, which cannot tell that, reads the strings and numbers.
class JsonReader {
public:
    JsonReader(std::string_view text, Diagnostics& warnings, FileId file)
        : m_text(text), m_file(file), m_at(lines::markLength(text)), m_warnings(warnings) {}

    Result<Literal> readAll() {
        Result<Literal> root = readValue(0);
        skipSpace();
        if (root && m_at < m_text.size()) return expected("EOF");
        return root;
    }

private:
    Span here() const { return {m_file, m_at, std::min(m_at + 1, m_text.size())}; }

    tl::unexpected<Diagnostic> expected(const char* what) const {
        if (const auto space = typescript::noBreakSpaceAt(m_text, m_at, m_file)) return tl::make_unexpected(*space);
        const std::string_view rest = m_text.substr(m_at);
        if (rest.starts_with("//") || rest.starts_with("/*")) return refuse(TreeCode::JsonComment, {}, here());
        const std::size_t before = m_text.substr(0, m_at).find_last_not_of(" \t\r\n");
        if ((rest.starts_with('}') || rest.starts_with(']')) && before != std::string_view::npos &&
            m_text[before] == ',') {
            const Span comma{m_file, before, before + 1};
            return tl::make_unexpected(Diagnostic{TreeCode::JsonTrailingComma, comma, {}, {{comma, ""}}});
        }
        return refuse(TreeCode::JsonSyntax, {what}, here());
    }

    void skipSpace() { m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size()); }

    bool take(char wanted) {
        skipSpace();
        const bool found = m_at < m_text.size() && m_text[m_at] == wanted;
        m_at += found ? 1 : 0;
        return found;
    }

    Result<Literal> readValue(int depth) {
        skipSpace();
        if (depth > maxDepth) return refuse(TreeCode::NestedTooDeep, {QString::number(maxDepth)}, here());
        ++m_values;
        if (m_values > mostValues) return refuse(TypeScriptCode::TooManyValues, {}, here());
        const std::size_t begin = m_at;
        Result<Literal> value = take('{')   ? readChildren(Literal::Kind::Object, depth)
                                : take('[') ? readChildren(Literal::Kind::Array, depth)
                                            : readScalar();
        if (value) value->span = value->use = {m_file, begin, m_at};
        return value;
    }

    Result<Literal> readChildren(Literal::Kind kind, int depth) {
        const bool isObject = kind == Literal::Kind::Object;
        const char closer = isObject ? '}' : ']';
        Literal parent{kind};
        std::unordered_set<std::string> keys;
        if (take(closer)) return parent;
        do {
            Result<Literal> child = isObject ? readMember(depth) : readValue(depth + 1);
            if (!child) return child;
            if (isObject && !keys.insert(child->key).second)
                m_warnings.push_back({TreeCode::DuplicateKey, child->keySpan, {excerptOf(child->key)}});
            parent.children.push_back(std::move(*child));
        } while (take(','));
        if (!take(closer)) return expected(isObject ? "',' / '}'" : "',' / ']'");
        return parent;
    }

    Result<Literal> readMember(int depth) {
        skipSpace();
        if (!m_text.substr(m_at).starts_with('"')) return expected("\"key\"");
        Result<Literal> key = readValue(depth);
        if (!key) return key;
        if (!take(':')) return expected("':'");
        return readValue(depth + 1).map([&](Literal value) {
            value.key = std::move(key->text);
            value.keySpan = key->span;
            return value;
        });
    }

    Result<Literal> readScalar() {
        std::size_t end = m_at;
        if (m_text.substr(m_at).starts_with('"')) {
            for (++end; end < m_text.size() && m_text[end] != '"'; ++end) end += m_text[end] == '\\' ? 1 : 0;
            ++end;
        } else {
            end = m_text.find_first_of(" \t\r\n,:[]{}\"\xC2", m_at);
        }
        const std::string_view written = m_text.substr(m_at, end - m_at);
        const auto value = nlohmann::json::parse(written, nullptr, false);
        if (value.is_discarded())
            return written.starts_with('"') ? refuse(TreeCode::BadJsonString, {}, here())
                                            : expected("\"text\" / 1.5 / [ / {");
        m_at += written.size();
        if (value.is_string()) return Literal{.kind = Literal::Kind::String, .text = value.get<std::string>()};
        if (value.is_number()) return Literal{.kind = Literal::Kind::Number, .number = value.get<double>()};
        if (value.is_boolean()) return Literal{.kind = Literal::Kind::Boolean, .number = value.get<bool>() ? 1. : 0.};
        return Literal();
    }

    std::string_view m_text;
    FileId m_file;
    std::size_t m_at;
    std::size_t m_values = 0;
    Diagnostics& m_warnings;
};

/// The length in the file of the character or escape that `rest` starts with.
std::size_t writtenLength(std::string_view rest) {
    if (!rest.starts_with('\\')) return 1;
    if (rest[1] != 'u') return 2;
    const bool isSurrogatePair = ascii::lower(rest[2]) == 'd' && rest[3] >= '8';
    return isSurrogatePair ? 12 : 6;
}

} // namespace

Result<Literal> read(std::string_view text, Diagnostics& warnings, FileId file) {
    return checkIsPlainText(text, file).and_then([&] { return JsonReader(text, warnings, file).readAll(); });
}

std::string quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::size_t fileOffset(std::string_view text, const Literal& string, std::size_t offset) {
    std::size_t at = string.span.begin + 1;
    if (string.span.size() == string.text.size() + 2) return at + offset;
    for (std::size_t passed = 0; passed < offset && at + 1 < string.span.end;) {
        const std::size_t length = writtenLength(text.substr(at));
        const std::string escape = '"' + std::string(text.substr(at, length)) + '"';
        passed += length <= 2 ? 1 : nlohmann::json::parse(escape).get<std::string>().size();
        at += length;
    }
    return at;
}

} // namespace welkin::json
