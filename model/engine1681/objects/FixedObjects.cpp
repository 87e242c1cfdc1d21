#include "model/engine1681/objects/FixedObjects.h"

#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/WeatherLooks.h"
#include "model/tree/LiteralPath.h"

namespace welkin::ambient {
namespace {

/// `name` without the `grades.` or `sway.` that a `.welkin` file puts before it.
std::string ownName(const Object& object) {
    const std::string key(traits(object.type).welkinKey);
    for (const std::string& prefix : {key + '.', optionsName(traits(object.type)) + '.'})
        if (object.name.starts_with(prefix)) return object.name.substr(prefix.size());
    return object.name;
}

/// A shade's clock is an object of its own, and a layer's looks are known even where they have no fixed value.
Literal withoutRunTimeParts(const Object& object, const Objects& all) {
    Literal value = object.value;
    const bool isLayer = object.type == Object::Type::WeatherLayer && value.member("looks");
    std::erase_if(value.children, [&](const Literal& each) {
        return (object.type == Object::Type::NightShade && each.key == "clock") || (isLayer && each.key == "looks");
    });
    if (isLayer) value.children.push_back(writtenLooks(ambienceOf(all).effects.weather.looks));
    return value;
}

/// Tells whether the value itself is unfixed, and has to go.
bool dropUnfixed(Literal& value, const TreePath& path, QStringList& leftBehind) {
    if (value.reason) leftBehind << fromUtf8(path.text());
    std::vector<Literal> kept;
    for (std::size_t index = 0; index < value.children.size(); ++index) {
        Literal& child = value.children[index];
        if (!dropUnfixed(child, path / stepTo(value, index), leftBehind)) kept.push_back(std::move(child));
    }
    value.children = std::move(kept);
    return value.reason != nullptr;
}

} // namespace

std::vector<Literal> fixedObjects(const Objects& objects, QStringList& leftBehind) {
    std::vector<Literal> members;
    for (const TypeTraits& type : objectTypes()) {
        Literal all = Literal::object();
        for (const Object& object : objects) {
            if (object.type != type.type) continue;
            if (object.prefix) leftBehind << fromUtf8(object.name + ".prefix");
            Literal value = withoutRunTimeParts(object, objects).named(ownName(object));
            if (!type.several && !all.children.empty())
                leftBehind << fromUtf8(object.name);
            else if (!dropUnfixed(value, object.path(), leftBehind))
                all.children.push_back(std::move(value));
        }
        if (!all.children.empty()) members.push_back((type.several ? all : all.children[0]).named(type.welkinKey));
    }
    for (const Object& object : objects)
        if (object.isCall() && object.type != Object::Type::Making) leftBehind << fromUtf8(object.name);
    return members;
}

} // namespace welkin::ambient
