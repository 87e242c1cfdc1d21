#include "model/engine1681/typescript/AmbienceWords.h"

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/Callee.h"

#include <unordered_set>

namespace welkin::typescript {
namespace {

bool namesEngineType(std::string_view written) {
    return std::ranges::any_of(std::array{"WeatherTable", "Grade", "SwayDef", "SwayAir", "WeatherLook"},
                               [=](std::string_view type) { return written.find(type) != std::string_view::npos; });
}

bool mentions(const Node& node) {
    static const std::unordered_set<std::string_view> keys{"slotMs", "places", "night", "amp",
                                                           "motion", "gustPx", "grade", "periodMs"};
    static const std::unordered_set<std::string_view> methods{"addLight", "addLamp", "setAmbient", "setShade"};
    switch (node.kind) {
    case Node::Kind::Property: return keys.contains(node.text);
    case Node::Kind::Wrapper: return namesEngineType(node.text);
    case Node::Kind::Call:
    case Node::Kind::New: {
        const Node& callee = node.child(0);
        const bool isImported = callee.declaration && !callee.declaration->importedName.empty();
        const bool addsLight = callee.text == "add" && node.children.size() == 2 &&
                               std::ranges::count(node.child(1).children, "radius", &Node::text) > 0;
        return addsLight || methods.contains(callee.text) || isNameOfEngine(callee.text) ||
               (isImported && isNameOfEngine(callee.declaration->importedName));
    }
    default: return false;
    }
}

/// As in `MEADOW_GRADE = tint(…)`, or in `birdsOptions` of a converted file.
bool isNamedAsAmbience(const Declaration& declaration) {
    if (!declaration.value) return false;
    const std::string_view name = declaration.name;
    return namesEngineType(declaration.type) || namesEngineType(name) || name.find("GRADE") != std::string_view::npos ||
           name.starts_with("grade") || name.starts_with("WEATHER") || name.starts_with("weather") ||
           std::ranges::any_of(ambient::objectTypes(), [=](const ambient::TypeTraits& type) {
               return name.ends_with("Options") && name.starts_with(type.welkinKey);
           });
}

} // namespace

bool mentionsAmbience(const Module& module) {
    return std::ranges::any_of(module.declarations, isNamedAsAmbience) || std::ranges::any_of(module.nodes, mentions);
}

} // namespace welkin::typescript
