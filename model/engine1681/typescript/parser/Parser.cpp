#include "model/engine1681/typescript/parser/Parser.h"

#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/tree/Json.h"

#include <QScopedValueRollback>

namespace welkin::typescript {
namespace {

Result<std::unique_ptr<Module>> parseWith(std::string_view text, FileId file, Outcome (Parser::*parse)()) {
    return tokenize(text, file).and_then([&](Tokens tokens) {
        auto module = std::make_unique<Module>();
        module->file = file;
        module->text = text;
        Parser parser(*module, text, std::move(tokens));
        return (parser.*parse)().map([&] { return std::move(module); });
    });
}

} // namespace

Result<std::unique_ptr<Module>> parseScript(std::string_view text, FileId file) {
    return parseWith(text, file, &Parser::parseProgram);
}

Result<std::unique_ptr<Module>> parseJson(std::string_view text, FileId file) {
    Diagnostics unheard;
    return json::read(text, unheard, file).and_then([&](const Literal& /*value*/) {
        return parseLooseJson(text, file);
    });
}

Result<std::unique_ptr<Module>> parseLooseJson(std::string_view text, FileId file) {
    return parseWith(text, file, &Parser::parseData);
}

Parser::Depth::Depth(Parser& parser) : m_parser(parser) {
    // A pair of brackets takes up to four levels.
    constexpr int deepest = 4 * maxNesting;
    ++parser.m_depth;
    if (parser.m_depth <= deepest) return;
    if (!parser.m_tooDeep) parser.m_tooDeep = parser.spanOf(parser.at);
    while (!parser.token().closes()) parser.advance();
}

Parser::Parser(Module& module, std::string_view text, Tokens tokens)
    : TokenCursor(text, module.file, std::move(tokens)), m_module(module), m_scopes(module) {}

Outcome Parser::parseProgram() {
    untilClosed([this] { parseStatement(); });
    return finish();
}

Outcome Parser::parseData() {
    const Node& value = parseAssignment();
    addDefaultExport(value, value.span.front());
    if (!value.is(Kind::Object)) return finish();
    for (const Node* property : value.children) {
        const std::string key = property->key().value_or("default");
        if (key == "default" || !property->is(Kind::Property) || property->children.size() < 2) continue;
        const Node& name = property->child(1);
        Declaration& member = m_module.declarations.emplace_back(
            Declaration{.name = name.text.substr(1, name.text.size() - 2), .nameSpan = name.span, .isExported = true});
        member.value = property->children[0];
        member.sources = {member.value};
        m_module.exports[key] = &member;
    }
    return finish();
}

Outcome Parser::finish() {
    if (m_tooDeep) return refuse(TreeCode::NestedTooDeep, {QString::number(maxNesting)}, *m_tooDeep);
    m_scopes.resolve();
    return {};
}

Node& Parser::make(Kind kind, Span span, Nodes children, std::string_view text) {
    span.file = m_module.file;
    const auto index = static_cast<std::uint32_t>(m_module.nodes.size());
    return m_module.nodes.emplace_back(
        Node{.kind = kind, .index = index, .span = span, .text = text, .children = std::move(children)});
}

Node& Parser::broken(Nodes before) {
    return make(Kind::Broken, spanOf(at), std::move(before), token().text);
}

void Parser::untilClosed(const std::function<void()>& parseItem) {
    while (!token().closes()) {
        const std::size_t before = at;
        parseItem();
        if (at == before) advance();
    }
}

void Parser::inBrackets(const std::function<void()>& parseItem) {
    const QScopedValueRollback inside(m_context.isFirstChoice, false);
    const std::size_t end = after(at);
    ++at;
    untilClosed(parseItem);
    at = end;
}

Parser::Nodes Parser::parseList(const std::function<Node&()>& parseItem) {
    Nodes items;
    inBrackets([&] {
        Node& item = parseItem();
        const bool endsWell = take(",") || token().closes();
        // A property keeps its key, so that its object is still recognised.
        if (!endsWell && item.is(Kind::Property)) item.children[0] = &broken({item.children[0]});
        items.push_back(endsWell || item.is(Kind::Property) ? &item : &broken({&item}));
    });
    return items;
}

void Parser::keep(const Node& expression) const {
    if (m_context.function) m_context.function->children.push_back(&expression);
}

void Parser::store(std::string_view key, const Node& value) {
    m_module.fields[key].push_back(&value);
}

void Parser::storeField(std::string_view key, const Node& value) {
    store(key, value);
    m_module.fieldOwners[&value] = m_context.self;
}

/// Takes a pattern apart: `{ a: [b] } = x` gives `b` the value `x.a[0]`.
void Parser::bind(const Node& pattern, const Node& source, const Node& cause, const NameBinder& bindName) {
    const Node& target = pattern.unwrapped();
    // A hole in a list is an `undefined` that takes no room.
    if (target.is(Kind::Name) && target.span.size() > 0) bindName(target, source);
    if (target.is(Kind::Member)) m_module.writes.push_back({&target, &source, &cause});
    if (target.is(Kind::Assignment))
        bind(target.child(0), make(Kind::Either, target.span, {&source, target.children[1]}, defaultMark), cause,
             bindName);
    if (!target.is(Kind::Array) && !target.is(Kind::Object)) return;
    constexpr std::string_view digits = "0123456789";
    for (std::size_t index = 0; index < target.children.size(); ++index) {
        const Node* part = target.children[index];
        if (part->is(Kind::Spread)) {
            const Node& spread = make(Kind::Spread, part->span, {&source, &target});
            Node& rest = make(target.kind, part->span, {&spread}, restMark);
            rest.position = static_cast<int>(index);
            bind(part->child(0), rest, cause, bindName);
        } else if (part->is(Kind::Property)) {
            Nodes objectAndKey = part->children;
            objectAndKey[0] = &source;
            bind(part->child(0), make(Kind::Member, part->span, std::move(objectAndKey), part->text), cause, bindName);
        } else {
            const std::string_view key = digits.substr(std::min(index, digits.size()), 1);
            bind(*part, make(Kind::Member, part->span, {&source}, key), cause, bindName);
        }
    }
}

void Parser::assign(const Node& target, const Node& source, const Node& cause) {
    bind(target, source, cause, [&](const Node& name, const Node& given) { m_scopes.assign(name, given, cause); });
}

} // namespace welkin::typescript
