#include "model/engine1681/typescript/EngineTypes.h"

#include "model/engine1681/typescript/values/ObjectBuilder.h"
#include "model/tree/ScriptLexer.h"

namespace welkin::typescript {
namespace {

using Type = ambient::Object::Type;

bool mayBe(const Literal& value, Literal::Kind kind) {
    return value.reason || value.kind == kind;
}

bool mayBeOneOf(const Literal& value, std::initializer_list<std::string_view> words) {
    return value.reason || std::ranges::find(words, value.text) != words.end();
}

bool looksLikeTable(const Literal& value) {
    const Literal& places = *value.member("places");
    const auto mayBeList = [](const Literal& place) { return mayBe(place, Literal::Kind::Array); };
    return value.member("fadeMs") ||
           (mayBe(places, Literal::Kind::Object) && std::ranges::all_of(places.children, mayBeList));
}

bool looksLikeGrade(const Literal& value) {
    const auto mayBeStrength = [](const Literal& each) {
        return mayBe(each, Literal::Kind::Number) && each.number <= 1;
    };
    return mayBe(*value.member("color"), Literal::Kind::Number) &&
           (mayBeStrength(*value.member("day")) || mayBeStrength(*value.member("night")));
}

/// The keys that the engine reads, `depth` steps inside an object. None where it may read any, as in `places`.
std::set<std::string_view> keysReadAt(Type type, int depth) {
    if (type == Type::Grade && depth == 0) return {"color", "day", "night"};
    if (type == Type::DayClock && depth == 0) return {"periodMs", "keys", "phases", "offsetMs"};
    if (type == Type::DayClock && depth == 2) return {"at", "color", "alpha", "id", "from"};
    if (type == Type::WeatherTable && depth == 0) return {"slotMs", "fadeMs", "places", "skies"};
    if (type == Type::WeatherTable && depth == 2) return {"places", "entries"};
    if (type == Type::WeatherTable && depth > 2) return {"kind", "weight", "intensity"};
    return {};
}

void dropIgnoredAdditionsAt(Literal& value, Type type, int depth) {
    std::erase_if(value.children, [&](const Literal& each) {
        const bool isAdded = value.kind == Literal::Kind::Object && each.reason && each.keySpan.size() == 0 &&
                             each.key != ObjectBuilder::unknownKeys;
        if (!isAdded) return false;
        const std::set<std::string_view> read = keysReadAt(type, depth);
        return !read.empty() && !read.contains(each.key);
    });
    for (Literal& each : value.children) dropIgnoredAdditionsAt(each, type, depth + 1);
}

} // namespace

DeclaredType declaredTypeOf(const Declaration& declaration, const Module& module) {
    std::string_view written = declaration.type;
    for (const Node* cast = declaration.value; cast && cast->is(Node::Kind::Wrapper); cast = cast->children[0])
        if (written.empty() && cast->text != "const") written = cast->text;
    if (written.empty()) return {};
    const Tokens tokens = tokenize(written, module.file).value_or(Tokens());
    for (const Token& token : tokens)
        for (const Type type : {Type::WeatherTable, Type::Grade, Type::SwayDef, Type::SwayAir, Type::WeatherLook})
            if (token.is(traits(type).name) && !module.ownTypes.contains(token.text))
                return {type, &token == tokens.data() && !written.ends_with(']')};
    return {};
}

std::optional<Type> typeOf(const Literal& value, std::optional<Type> declared) {
    if (value.isGivenToClass) return Type::DayClock;
    const auto has = [&](auto... keys) { return (value.member(keys) && ...); };
    if (has("slotMs", "places") && (declared == Type::WeatherTable || looksLikeTable(value))) return Type::WeatherTable;
    if (has("color", "day", "night") && (declared == Type::Grade || looksLikeGrade(value))) return Type::Grade;
    if (has("mode", "amp", "speed") &&
        (declared == Type::SwayDef || mayBeOneOf(*value.member("mode"), {"crown", "top", "hang", "tufts"})))
        return Type::SwayDef;
    if (has("motion", "max", "keys") &&
        (declared == Type::WeatherLook || mayBeOneOf(*value.member("motion"), {"fall", "flake", "bank"})))
        return Type::WeatherLook;
    if (has("gustSeconds", "gustPx")) return Type::SwayAir;
    return std::nullopt;
}

void dropIgnoredAdditions(ambient::Object& object) {
    dropIgnoredAdditionsAt(object.value, object.type, 0);
}

} // namespace welkin::typescript
