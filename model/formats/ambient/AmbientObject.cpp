#include "model/formats/ambient/AmbientObject.h"

#include "model/formats/literals/LiteralPath.h"
#include "model/text/Encoding.h"

namespace welkin::ambient {
namespace {

constexpr std::array<TypeTraits, 4> typeTable{{{Object::Type::DayClock, "DayClock", "dayClock", false},
                                               {Object::Type::WeatherTable, "WeatherTable", "weatherTable", false},
                                               {Object::Type::Grade, "Grade", "grades", true},
                                               {Object::Type::SwayDef, "SwayDef", "sway", true}}};

std::optional<Object::Type> typeOf(const Literal& value, std::string_view annotation) {
    const auto has = [&](auto... keys) { return (value.member(keys) && ...); };
    if (value.text == "DayClock" && value.kind != Literal::Kind::String) return Object::Type::DayClock;
    if (has("slotMs", "places") ||
        (annotation == "WeatherTable" && value.kind != Literal::Kind::Array && !value.reason))
        return Object::Type::WeatherTable;
    if (has("color", "day", "night")) return Object::Type::Grade;
    if (has("mode", "amp", "speed")) return Object::Type::SwayDef;
    return std::nullopt;
}

} // namespace

std::span<const TypeTraits> objectTypes() {
    return typeTable;
}

const TypeTraits& traits(Object::Type type) {
    return typeTable.at(static_cast<std::size_t>(type));
}

void collectObjects(const std::string& name, const Literal& value, std::string_view annotation,
                    std::vector<Object>& objects) {
    walk(value, [&](const Literal& each, const std::string& path) {
        const auto type = typeOf(each, path.empty() ? annotation : "");
        if (type) objects.push_back({path.empty() ? name : name + '.' + path, *type, each});
        return !type;
    });
}

Result<const Object*> pickObject(const std::vector<Object>& objects, Object::Type type, std::string_view name) {
    for (const Object& object : objects)
        if (object.type == type && (name.empty() || object.name == name)) return &object;
    return refuse(Code::NoSuchObject, {(fromUtf8(traits(type).name) + u' ' + fromUtf8(name)).trimmed()});
}

const Object* takeObject(const std::vector<Object>& objects, std::string_view& path) {
    for (const bool byType : {false, true}) {
        for (const Object& object : objects) {
            const std::string_view name = byType ? traits(object.type).welkinKey : object.name;
            if ((byType && traits(object.type).several) || !path.starts_with(name) ||
                !path.substr(name.size()).starts_with('.'))
                continue;
            path.remove_prefix(name.size() + 1);
            return &object;
        }
    }
    return nullptr;
}

const Literal* valueAt(const std::vector<Object>& objects, std::string_view path) {
    const Object* object = takeObject(objects, path);
    return object ? literalAt(object->value, path) : nullptr;
}

} // namespace welkin::ambient
