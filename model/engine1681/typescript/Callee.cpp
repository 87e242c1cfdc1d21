#include "model/engine1681/typescript/Callee.h"

#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::typescript {
namespace {

using Origin = Callee::Origin;

Origin originOfPackage(std::string_view path) {
    return isEnginePackage(path) ? Origin::Engine : Origin::Elsewhere;
}

/// The engine's own examples import its source, which has these folders.
Origin originOfFile(const QString& path, std::string_view name) {
    const bool isInEngine = path.contains(u"src/ambient/") || path.contains(u"src/pixel/");
    return isInEngine && isNameOfEngine(name) ? Origin::Engine : Origin::Elsewhere;
}

/// Through a few names, as in `const { DayClock } = require(…)`.
const Node& behindAliases(const Node& expression) {
    const Node* node = &expression.unwrapped();
    for (int steps = 0; steps < 4; ++steps) {
        const Declaration* variable = node->declaration;
        if (!variable || variable->kind != Declaration::Kind::Variable || variable->sources.size() != 1) break;
        node = &variable->sources[0]->unwrapped();
    }
    return *node;
}

} // namespace

bool isNameOfEngine(std::string_view name) {
    constexpr std::array<std::string_view, 5> others{"weatherAt", "SwayProp", "buildRig", "sourceOf", "serverNow"};
    return std::ranges::count(ambient::objectTypes(), name, &ambient::TypeTraits::name) > 0 ||
           std::ranges::count(others, name) > 0;
}

bool isEnginePackage(std::string_view path) {
    return path.find("1681-engine") != std::string_view::npos;
}

Callee calleeOf(Program& program, const Node& expression) {
    const Node& node = behindAliases(expression);
    if (const Declaration* origin = program.meaningOf(node)) {
        if (origin->kind == Declaration::Kind::Import)
            return {origin->importedName == "default" ? origin->name : origin->importedName,
                    originOfPackage(origin->importedFrom)};
        if (origin->nameSpan.file == node.span.file) return {origin->name};
        return {origin->name, originOfFile(program.sources()[origin->nameSpan.file].path, origin->name)};
    }
    if (node.is(Node::Kind::Name)) return {node.text, isNameOfEngine(node.text) ? Origin::Engine : Origin::Elsewhere};
    if (!node.is(Node::Kind::Member)) return {};
    const Node& owner = behindAliases(node.child(0));
    if (const std::optional<std::string> path = pathLoadedBy(owner)) return {node.text, originOfPackage(*path)};
    const Declaration* module = program.meaningOf(owner);
    if (module && module->kind == Declaration::Kind::Import) return {node.text, originOfPackage(module->importedFrom)};
    return {node.text, owner.is(Node::Kind::Name) && !module ? Origin::Elsewhere : Origin::Own};
}

bool callsEngine(Program& program, const Node& call) {
    const Callee callee = calleeOf(program, call.child(0));
    return callee.origin == Origin::Engine || (callee.origin == Origin::Elsewhere && isNameOfEngine(callee.name));
}

} // namespace welkin::typescript
