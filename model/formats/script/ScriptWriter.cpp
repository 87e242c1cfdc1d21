#include "model/formats/script/ScriptWriter.h"

#include "model/ambient/WeatherTable.h"
#include "model/formats/literals/LiteralPath.h"
#include "model/formats/literals/LiteralWriter.h"
#include "model/formats/script/ScriptLexer.h"
#include "model/text/Ascii.h"
#include "model/text/Lines.h"
#include "model/text/Numbers.h"

#include <set>

namespace welkin::script {
namespace {

using Kind = Literal::Kind;

/// Puts underscores between groups of `size` digits, from the right.
std::string grouped(std::string digits, std::size_t size) {
    for (std::size_t at = digits.size(); at > size;) digits.insert(at -= size, 1, '_');
    return digits;
}

std::string numberLike(std::string_view old, double number) {
    const bool isWhole = number >= 0 && number < 0x1p53 && number == std::floor(number);
    const std::size_t underscore = old.rfind('_');
    std::string text = javaScriptText(number);
    if (ascii::sameWord(old.substr(0, 2), "0x") && isWhole) {
        const auto digits = static_cast<int>(old.size() - 2 - std::ranges::count(old, '_'));
        text = QStringLiteral("%1").arg(static_cast<qint64>(number), digits, 16, QChar(u'0')).toStdString();
        if (old.find_first_of("ABCDEF") != std::string_view::npos) text = ascii::uppered(text);
        return std::string(old.substr(0, 2)) +
               (underscore == std::string_view::npos ? text : grouped(text, old.size() - underscore - 1));
    }
    if (underscore != std::string_view::npos && isWhole) return grouped(text, 3);
    return old.starts_with('.') && text.starts_with("0.") ? text.substr(1) : text;
}

Span spanIn(Span whole, std::string_view text, const Token& token) {
    const std::size_t begin = whole.begin + static_cast<std::size_t>(token.text.data() - text.data());
    return {whole.file, begin, begin + token.text.size()};
}

/// The runs of strings that are types: `'a' | 'b'`, or one alone after `type Name =` or between `<` and `>`.
std::vector<std::span<const Token>> unionsIn(const Tokens& tokens) {
    std::vector<std::span<const Token>> unions;
    for (std::size_t first = 1, last = 0; first + 1 < tokens.size(); first = last + 1) {
        last = first;
        if (tokens[first].kind != Token::Kind::String) continue;
        while (tokens[last + 1].is("|") && tokens[last + 2].kind == Token::Kind::String) last += 2;
        const bool isType = last > first || (tokens[first - 1].is("<") && tokens[last + 1].is(">")) ||
                            (first >= 3 && tokens[first - 3].is("type"));
        if (isType) unions.emplace_back(&tokens[first], last - first + 1);
    }
    return unions;
}

} // namespace

std::vector<Edit> ScriptWriter::replacements(const Literal& old, const Literal& wanted) const {
    std::vector<Edit> ways;
    if (old.kind == Kind::Array && wanted.kind == Kind::Array && old.children.size() == wanted.children.size()) {
        Edit& each = ways.emplace_back();
        for (std::size_t index = 0; index < old.children.size(); ++index)
            if (old.children[index].number != wanted.children[index].number ||
                old.children[index].text != wanted.children[index].text)
                each.push_back({old.children[index].span, inStyleOf(old.children[index].span, wanted.children[index])});
    }
    if (const auto patch =
            old.kind == Kind::Number && wanted.kind == Kind::Number ? rescaled(old, wanted.number) : std::nullopt)
        ways.push_back({*patch});
    const std::string text = inStyleOf(old.span, wanted);
    ways.push_back({{old.span, text}});
    // A constant of another file is overridden where it is used.
    if (old.use != old.span) ways.push_back({{old.use, old.use == old.keySpan ? old.key + ": " + text : text}});
    for (Edit& way : ways) append(way, unionsFor(old, wanted));
    return ways;
}

Patch ScriptWriter::addition(const Literal& object, const Literal& member) const {
    const std::string_view file = m_document.sources().bytes(object.span.file);
    const std::string_view text = m_document.sources().bytes(object.span);
    const Tokens tokens = tokenize(text, object.span.file).value();
    const Token& last = tokens[tokens.size() - 3];
    const Span end = spanIn(object.span, text, last).back();
    const std::string written = writeMember(member, Syntax::TypeScript);
    const bool hasComma = last.is(",");
    if (!tokens[tokens.size() - 2].startsLine || last.is("{"))
        return {end, (last.is("{") || hasComma ? " " : ", ") + written};
    // On a line of its own, after any comment that belongs to the member before.
    const std::size_t lineEnd = std::min(lines::end(file, end.end), object.span.end - 1);
    const std::string_view comment = file.substr(end.end, lineEnd - end.end);
    std::string inserted = hasComma ? "" : ",";
    inserted.append(comment)
        .append(lines::breakAt(file, end.end))
        .append(lines::indentAt(file, spanIn(object.span, text, tokens[1]).begin));
    return {{end.file, end.end, lineEnd}, inserted + written + (hasComma ? "," : "")};
}

std::string ScriptWriter::inStyleOf(Span old, const Literal& wanted) const {
    std::string_view text = m_document.sources().bytes(old);
    if (text.starts_with('-')) text.remove_prefix(1);
    if (wanted.kind == Kind::String && (text.starts_with('"') || text.starts_with('`')))
        return quotedWith(text[0], wanted.text);
    if (wanted.kind != Kind::Number) return writeLiteral(wanted, Syntax::TypeScript);
    if (numberOf(text)) return numberLike(text, wanted.number);
    return wanted.key == "color" ? writeLiteral(wanted, Syntax::TypeScript)
                                 : numberLike(text.find("0_0") == std::string_view::npos ? "" : "_", wanted.number);
}

/// In a product, the smallest number is the count and the others are units. Reading back tells if the guess was right.
std::optional<Patch> ScriptWriter::rescaled(const Literal& old, double wanted) const {
    const std::string_view text = m_document.sources().bytes(old.span);
    const Tokens tokens = tokenize(text, old.span.file).value_or(Tokens());
    const Token* count = nullptr;
    for (const Token& token : tokens)
        if (token.kind == Token::Kind::Number && (!count || numberOf(token.text) < numberOf(count->text)))
            count = &token;
    if (!count || tokens.size() < 4 || old.number == 0 || wanted / old.number <= 0) return std::nullopt;
    const double scaled = QString::number(numberOf(count->text).value_or(0) * wanted / old.number, 'g', 6).toDouble();
    return Patch{spanIn(old.span, text, *count), numberLike(count->text, scaled)};
}

Edit ScriptWriter::unionsFor(const Literal& old, const Literal& wanted) const {
    if (old.kind != Kind::String || (old.key != "kind" && old.key != "id") || wanted.text == ambient::clearKind)
        return {};
    std::multiset<std::string> names;
    for (const ambient::Object& object : m_document.project().objects)
        walk(object.value, [&](const Literal& each, const std::string& /*path*/) {
            if (each.key == old.key && each.kind == Kind::String) names.insert(each.text);
            return true;
        });
    const std::string_view text = m_document.sources().bytes(old.span.file);
    const Tokens tokens = tokenize(text, old.span.file).value();
    // The old name may go from the type only if no other code still says it.
    const auto says = [](const std::string& name) {
        return
            [&name](const Token& token) { return token.kind == Token::Kind::String && stringOf(token.text) == name; };
    };
    const auto unions = unionsIn(tokens);
    auto mentions = std::ranges::count_if(tokens, says(old.text));
    for (const std::span<const Token> each : unions) mentions -= std::ranges::count_if(each, says(old.text));
    Edit edit;
    for (const std::span<const Token> each : unions) {
        const bool isOurs =
            std::ranges::any_of(names, [&](const std::string& name) { return std::ranges::any_of(each, says(name)); });
        if (!isOurs || std::ranges::any_of(each, says(wanted.text))) continue;
        const auto was = std::ranges::find_if(each, says(old.text));
        const std::string quoted = quotedWith(each.front().text[0], wanted.text);
        if (was != each.end() && mentions == 1)
            edit.push_back({spanIn({old.span.file}, text, *was), quoted});
        else
            edit.push_back({spanIn({old.span.file}, text, each.back()).back(), " | " + quoted});
    }
    return edit;
}

} // namespace welkin::script
