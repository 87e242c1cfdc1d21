#include "model/tree/Lexing.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Lines.h"

namespace welkin::typescript {

constexpr std::size_t mostTokens = 3'000'000;
constexpr std::string_view noBreakSpace = "\xC2\xA0";

std::optional<Diagnostic> noBreakSpaceAt(std::string_view text, std::size_t at, FileId file) {
    if (!text.substr(at).starts_with(noBreakSpace)) return std::nullopt;
    const Span space{file, at, at + noBreakSpace.size()};
    return Diagnostic{TreeCode::NoBreakSpaceInCode, space, {}, {{space, " "}}};
}

Lexing::Lexing(std::string_view text, FileId file, Code syntaxError)
    : text(text), at(lines::markLength(text)), m_file(file), m_syntaxError(syntaxError) {}

void Lexing::fail(Code code, std::string_view what) {
    const auto begin = static_cast<std::size_t>(what.data() - text.data());
    const QString argument = code == TreeCode::NestedTooDeep ? QString::number(maxNesting) : excerptOf(what);
    if (!error && code == m_syntaxError) error = noBreakSpaceAt(text, begin, m_file);
    if (!error) error = {code, {m_file, begin, begin + what.size()}, {argument}};
}

Token::Kind Lexing::skipSign(std::span<const std::string_view> longSigns) {
    const auto sign =
        std::ranges::find_if(longSigns, [this](std::string_view each) { return rest().starts_with(each); });
    at += sign == longSigns.end() ? 1 : sign->size();
    return Token::Kind::Sign;
}

void Lexing::addToken(Token::Kind kind, std::size_t begin, bool startsLine) {
    tokens.push_back({kind, text.substr(begin, at - begin), startsLine});
    Token& token = tokens.back();
    if (tokens.size() > mostTokens && !error) error = {TypeScriptCode::TooManyValues, {m_file, begin, at}};
    if (token.opens()) open.push_back(tokens.size() - 1);
    if (open.size() > maxNesting) fail(TreeCode::NestedTooDeep, token.text);
    if (!token.closes()) return;
    const char opener = token.is(")") ? '(' : token.is("]") ? '[' : '{';
    if (open.empty() || tokens[open.back()].text[0] != opener) {
        fail(m_syntaxError, token.text);
        return;
    }
    token.partner = open.back();
    tokens[token.partner].partner = tokens.size() - 1;
    open.pop_back();
}

Result<Tokens> Lexing::finish() {
    if (!open.empty()) fail(TypeScriptCode::ScriptUnclosed, tokens[open.back()].text);
    if (error) return tl::make_unexpected(*error);
    tokens.push_back({Token::Kind::End, rest(), true});
    return std::move(tokens);
}

} // namespace welkin::typescript
