#include "model/engine1681/objects/AmbientObject.h"

#include "model/base/diagnostics/KnownNames.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Encoding.h"
#include "model/tree/LiteralPath.h"

#include <map>

namespace welkin::ambient {
namespace {

using Type = Object::Type;

constexpr std::array<TypeTraits, 25> typeTable{{
    {Type::DayClock, "DayClock", "dayClock"},
    {Type::WeatherTable, "WeatherTable", "weatherTable"},
    {Type::Grade, "Grade", "grades", true},
    {Type::SwayDef, "SwayDef", "sway", true},
    {Type::SwayAir, "SwayAir", "swayAir"},
    {Type::ColorGrade, "ColorGrade", "colorGrade", false, 2},
    {Type::GradeAt, "gradeAt", "gradeAt", false, 2},
    {Type::NightShade, "NightShade", "nightShade", false, 1},
    {Type::Darkness, "Darkness", "darkness", false, 1},
    {Type::WeatherLayer, "WeatherLayer", "weatherLayer", false, 1},
    {Type::WeatherLook, "WeatherLook", "weatherLooks", true},
    {Type::WeatherArt, "paintWeatherArt", "weatherColors", false, 1},
    {Type::LifeArt, "paintLifeArt", "lifeColors", false, 1},
    {Type::DitherVignette, "DitherVignette", "ditherVignette", false, 1},
    {Type::Heartbeat, "heartbeat", "heartbeat", false, 2},
    {Type::Drift, "Drift", "drift", true, 1},
    {Type::Birds, "Birds", "birds", false, 1},
    {Type::Butterflies, "Butterflies", "butterflies", false, 1},
    {Type::Fireflies, "Fireflies", "fireflies", false, 1},
    {Type::ChimneySmoke, "ChimneySmoke", "chimneySmoke", false, 1},
    {Type::LightLayer, "LightLayer", "lightLayer", false, 1},
    {Type::Lamp, "addLight", "", true, 0},
    {Type::CaveLamp, "addLamp", "", true, 0},
    {Type::SoftLight, "add", "", true, 0},
    {Type::Making, "new", "", true},
}};

void addAll(const TypeTraits& type, const std::string& name, const Literal& given, std::vector<Object>& objects) {
    if (!type.several) {
        objects.push_back({name, type.type, given});
        return;
    }
    for (const Literal& each : given.children) objects.push_back({name + '.' + each.key, type.type, each});
}

/// Paths start with a name, so no two objects may share one.
void tellApart(Objects& objects) {
    std::map<std::string, int> uses;
    for (Object& object : objects) {
        int& use = uses[object.name];
        ++use;
        if (use == 1) continue;
        // The objects of an earlier call have their numbers already.
        while (uses.contains(object.name + '#' + std::to_string(use))) ++use;
        object.name += '#' + std::to_string(use);
    }
}

} // namespace

std::span<const TypeTraits> objectTypes() {
    return std::span(typeTable).first(static_cast<std::size_t>(Type::Lamp));
}

const TypeTraits& traits(Type type) {
    return typeTable.at(static_cast<std::size_t>(type));
}

std::string optionsName(const TypeTraits& type) {
    return std::string(type.welkinKey) + "Options";
}

void addObjects(DocumentContents& contents, Objects added) {
    if (added.empty()) return;
    const Objects& earlier = objectsOf(contents);
    added.insert(added.begin(), earlier.begin(), earlier.end());
    tellApart(added);
    const std::shared_ptr<const Objects> all = contents.setPart(std::move(added));

    NamedTrees trees;
    std::ranges::copy_if(treesOf(contents), std::back_inserter(trees), &NamedTree::isMain);
    for (const Object& object : *all) {
        if (object.type == Type::Making) continue;
        const TypeTraits& type = traits(object.type);
        trees.push_back({.name = object.name,
                         .value = std::shared_ptr<const Literal>(all, &object.value),
                         .type = type.name,
                         .alias = type.several ? std::string_view() : type.welkinKey,
                         .feedsItsType = !object.isCall() && object.name.starts_with(optionsName(type))});
    }
    contents.setPart(std::move(trees));
}

Objects objectsIn(const Literal& root, Diagnostics& findings) {
    std::vector<Object> objects;
    for (const TypeTraits& type : objectTypes())
        if (const Literal* given = memberOfKind(root, type.welkinKey, Literal::Kind::Object, "{ … }", findings))
            addAll(type, given->key, *given, objects);
    for (Object& each : objects) each.isInWelkinJson = true;
    return objects;
}

Result<const Object*> pickObject(const std::vector<Object>& objects, Type type, std::string_view name) {
    for (const Object& object : objects)
        if (object.type == type && (name.empty() || object.name == name)) return &object;
    const auto nameIfAlike = [type](const Object& each) { return each.type == type ? each.name : std::string(); };
    return refuse(ViewCode::NoSuchObject, {(fromUtf8(traits(type).name) + u' ' + fromUtf8(name)).trimmed(),
                                           name.empty() ? QString() : knownNames(objects, nameIfAlike)});
}

const Object* objectAt(const Objects& objects, const TreePath& path) {
    if (path.root() != TreePath::Root::Named) return nullptr;
    const auto found = std::ranges::find(objects, path.treeName(), &Object::name);
    return found == objects.end() ? nullptr : &*found;
}

} // namespace welkin::ambient
