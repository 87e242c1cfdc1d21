#include "model/engine1681/objects/AmbientObject.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/text/Encoding.h"
#include "model/tree/LiteralPath.h"

namespace welkin::ambient {
namespace {

using Type = Object::Type;

constexpr std::array<TypeTraits, 20> typeTable{{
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
}};

void addAll(const TypeTraits& type, const std::string& name, const Literal& given, std::vector<Object>& objects) {
    if (!type.several) return objects.push_back({name, type.type, given});
    for (const Literal& each : given.children) objects.push_back({name + '.' + each.key, type.type, each});
}

} // namespace

std::span<const TypeTraits> objectTypes() {
    return typeTable;
}

const TypeTraits& traits(Type type) {
    return typeTable.at(static_cast<std::size_t>(type));
}

std::string optionsName(const TypeTraits& type) {
    return std::string(type.welkinKey) + "Options";
}

std::vector<Object> objectsOf(const Literal& root, Diagnostics& findings) {
    std::vector<Object> objects;
    for (const TypeTraits& type : typeTable)
        if (const Literal* given = memberOfKind(root, type.welkinKey, Literal::Kind::Object, "{ … }", findings))
            addAll(type, given->key, *given, objects);
    return objects;
}

Result<const Object*> pickObject(const std::vector<Object>& objects, Type type, std::string_view name) {
    for (const Object& object : objects)
        if (object.type == type && (name.empty() || object.name == name)) return &object;
    return refuse(ViewCode::NoSuchObject, {(fromUtf8(traits(type).name) + u' ' + fromUtf8(name)).trimmed()});
}

const Object* takeObject(const std::vector<Object>& objects, std::string_view& path) {
    for (const bool byType : {false, true}) {
        const Object* best = nullptr;
        std::size_t longest = 0;
        for (const Object& object : objects) {
            const std::string_view name = byType ? traits(object.type).welkinKey : object.name;
            if ((byType && traits(object.type).several) || name.size() <= longest || !startsWithStep(path, name))
                continue;
            best = &object;
            longest = name.size();
        }
        if (!best) continue;
        path.remove_prefix(std::min(longest + 1, path.size()));
        return best;
    }
    return nullptr;
}

const Literal* valueAt(const std::vector<Object>& objects, std::string_view path) {
    const Object* object = takeObject(objects, path);
    return object ? literalAt(object->value, path) : nullptr;
}

} // namespace welkin::ambient
