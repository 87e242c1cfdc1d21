#include "model/engine1681/typescript/Constants.h"

#include "model/engine1681/typescript/values/Builtins.h"

#include <unordered_set>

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

/// By the span of the expression. A module lists a member after its object.
void collectUses(Program& program, const Module& module, const std::unordered_set<const Declaration*>& constants,
                 std::map<Span, Use>& uses) {
    for (const Node& node : module.nodes) {
        const bool isMember = node.is(Node::Kind::Member) && node.span.holds(node.child(0).span);
        if (!isMember && !node.declaration) continue;
        const Declaration* origin = program.meaningOf(node);
        if (constants.contains(origin) && node.span != origin->nameSpan)
            uses.emplace(node.span, Use{origin->value, std::string(origin->name), origin->isExported});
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
                                  const std::vector<ambient::Object>& objects) {
    std::set<Span> ofObjects;
    for (const ambient::Object& each : objects) ofObjects.insert(each.value.span);
    std::vector<Constant> constants;
    std::unordered_map<const Node*, std::size_t> byValue;
    std::unordered_set<const Declaration*> declarations;
    std::set<FileId> files;
    for (const Declaration* each : asWritten.evaluated()) {
        files.insert(each->nameSpan.file);
        const Literal& written = asWritten.valueOf(*each);
        const bool givesValues = each->value && !written.reason;
        const bool hasResult = each->isExported && (written.reason || !ofObjects.contains(written.span));
        if (!givesValues && !hasResult) continue;
        if (givesValues) {
            declarations.insert(each);
            byValue[each->value] = constants.size();
        }
        constants.push_back({.name = std::string(each->name),
                             .value = givesValues ? each->value->span : each->nameSpan.front(),
                             .isExported = each->isExported,
                             .result = hasResult ? inGame.valueOf(*each) : Literal()});
    }
    std::map<Span, Use> uses;
    for (const auto& [file, module] : program.modules())
        if (files.contains(file) || program.sources()[file].editable) collectUses(program, *module, declarations, uses);
    for (auto& [span, use] : uses) {
        const auto [place, isNew] = byValue.try_emplace(use.value, constants.size());
        if (isNew) constants.push_back({std::move(use.name), use.value->span});
        constants[place->second].uses.push_back(span);
    }
    return constants;
}

} // namespace welkin::typescript
