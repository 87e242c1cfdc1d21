#include "model/engine1681/typescript/Constants.h"

#include "model/base/text/KeyOrder.h"
#include "model/engine1681/typescript/values/BuiltinEffects.h"

namespace welkin::typescript {
namespace {

/// An expression that reads a constant, or a member of one.
struct Use {
    const Node* value;
    std::string name;
    bool isExported;
};

/// Where a member's value is written, if the object has no spread or worked-out key that could replace it.
const Node* writtenMember(const Node& value, const std::string& key) {
    const Node* frozen = frozenBy(value.unwrapped());
    const Node& object = (frozen ? *frozen : value).unwrapped();
    constexpr std::size_t mostSearched = 1000;
    if (!object.is(Node::Kind::Object) || object.children.size() > mostSearched) return nullptr;
    const Node* found = nullptr;
    for (const Node* part : object.children) {
        if (!part->is(Node::Kind::Property) || !part->key() || part->child(0).is(Node::Kind::Function)) return nullptr;
        if (part->key() == key) found = part->children[0];
    }
    return found;
}

/// An export that a function works out from a whole list or object follows an edit of that.
bool isMadeFromWhole(const Declaration& declaration, Evaluator& asWritten) {
    if (!declaration.value || asWritten.valueOf(declaration).reason) return false;
    const Node& call = declaration.value->unwrapped();
    if (!call.is(Node::Kind::Call) || frozenBy(call)) return false;
    const auto isWhole = [&](const Node* each) { return !asWritten.evaluate(*each).children.empty(); };
    const auto isNamedWhole = [&](const Node* each) {
        const Literal* given = asWritten.constantPart(*each);
        return given && !given->children.empty();
    };
    const Node& callee = call.child(0);
    return std::ranges::any_of(call.children, isNamedWhole) ||
           (callee.is(Node::Kind::Member) && isWhole(callee.children[0]));
}

/// The declarations that give values, each with the expression that an edit of its value would patch.
struct Definitions {
    std::unordered_map<const Declaration*, const Node*> values;
    /// A field is taken to be used by every member of its name.
    std::unordered_multimap<std::string_view, const Declaration*> fields;
};

/// The part that a pattern takes out of a list or an object which is written right there. Otherwise null.
const Node* partTakenBy(const Node& taken) {
    const auto isOfPattern = [](const Node& node) {
        return node.is(Node::Kind::Member) && !node.span.holds(node.child(0).span);
    };
    const std::optional<std::string> key = isOfPattern(taken) ? taken.key() : std::nullopt;
    if (!key) return nullptr;
    const Node* whole = isOfPattern(taken.child(0)) ? partTakenBy(taken.child(0)) : &taken.child(0);
    if (!whole) return nullptr;
    const Node& list = whole->unwrapped();
    if (!list.is(Node::Kind::Array)) return writtenMember(list, *key);
    const std::size_t index = javaScriptRank(*key);
    const bool hasSpread = std::ranges::count(list.children, Node::Kind::Spread, &Node::kind) > 0;
    return !hasSpread && index < list.children.size() ? list.children[index] : nullptr;
}

/// For a name in a pattern, that is its own part, or failing that all that the pattern takes apart.
const Node* valueWrittenFor(const Declaration& declaration, Evaluator& asWritten) {
    const Literal& written = asWritten.valueOf(declaration);
    if (written.reason) return asWritten.calledFunction(written);
    if (const Node* part = declaration.definition ? partTakenBy(*declaration.definition) : nullptr) return part;
    const Node* value = declaration.value ? declaration.value : declaration.definition;
    while (value && !declaration.value && !value->children.empty() && !value->span.holds(value->child(0).span))
        value = value->children[0];
    return value;
}

/// By the span of the expression. A module lists a member after its object.
void collectUses(Program& program, const Module& module, const Definitions& definitions, std::map<Span, Use>& uses) {
    const auto addUse = [&](const Node& node, const Declaration* origin) {
        const auto defined = definitions.values.find(origin);
        if (defined != definitions.values.end() && node.span != origin->nameSpan)
            uses.emplace(node.span, Use{defined->second, std::string(origin->name), origin->isExported});
    };
    for (const Node& node : module.nodes) {
        const bool isMember = node.is(Node::Kind::Member) && node.span.holds(node.child(0).span);
        if (!isMember && !node.declaration) continue;
        addUse(node, program.meaningOf(node));
        if (isMember)
            for (auto [field, end] = definitions.fields.equal_range(node.text); field != end; ++field)
                addUse(node, field->second);
        const auto whole = isMember ? uses.find(node.child(0).unwrapped().span) : uses.end();
        const std::optional<std::string> key =
            whole == uses.end() || whole->second.isExported ? std::nullopt : node.key();
        const Node* part = key ? writtenMember(*whole->second.value, *key) : nullptr;
        if (!part) continue;
        uses.emplace(node.span, Use{part, whole->second.name + '.' + *key, false});
        uses.erase(whole);
    }
}

} // namespace

std::vector<Constant> constantsOf(Program& program, Evaluator& asWritten, Evaluator& inGame,
                                  const std::set<Span>& ofObjects) {
    std::vector<Constant> constants;
    std::unordered_map<const Node*, std::size_t> byValue;
    Definitions definitions;
    for (const Declaration* each : asWritten.evaluated()) {
        const Literal& written = asWritten.valueOf(*each);
        const Node* value = valueWrittenFor(*each, asWritten);
        const bool hasResult = each->isExported && (written.reason || !ofObjects.contains(written.span)) &&
                               !isMadeFromWhole(*each, asWritten);
        if (!value && !hasResult) continue;
        if (value) {
            definitions.values.emplace(each, value);
            if (each->owner) definitions.fields.emplace(each->name, each);
            byValue[value] = constants.size();
        }
        constants.push_back({.name = std::string(each->name),
                             .value = value ? value->span : each->nameSpan.front(),
                             .isExported = each->isExported,
                             .result = hasResult ? inGame.valueOf(*each) : Literal()});
    }
    std::map<Span, Use> uses;
    for (const FileId file : asWritten.files()) collectUses(program, *program.modules().at(file), definitions, uses);
    for (auto& [span, use] : uses) {
        const auto [place, isNew] = byValue.try_emplace(use.value, constants.size());
        if (isNew) constants.push_back({std::move(use.name), use.value->span});
        constants[place->second].uses.push_back(span);
    }
    return constants;
}

} // namespace welkin::typescript
