#include "model/viewing/moment/ConditionsJson.h"

#include "model/base/text/Numbers.h"
#include "model/section/SectionWriter.h"
#include "model/weather/Climate.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace welkin {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// With the digits that a weather section would have, and none of a float's noise.
OrderedJson figureJson(std::optional<float> value) {
    if (!value) return nullptr;
    if (std::abs(*value) < 1e9F && *value == std::trunc(*value)) return static_cast<int>(*value);
    const std::string text = numberText(*value);
    double written = 0;
    std::from_chars(text.data(), text.data() + text.size(), written);
    return jsonNumber(written);
}

/// An object copies all its members whenever it grows, which would take longer than reading a report does.
OrderedJson objectWithRoom(std::size_t members) {
    OrderedJson object = OrderedJson::object();
    object.get_ref<OrderedJson::object_t&>().reserve(members);
    return object;
}

/// For a key that is known to be new, which spares the search for it.
void addMember(OrderedJson& object, std::string_view key, OrderedJson value) {
    object.get_ref<OrderedJson::object_t&>().emplace_back(key, std::move(value));
}

OrderedJson layerJson(const CloudLayer& layer) {
    OrderedJson json = objectWithRoom(5);
    addMember(json, "genus", traits(layer.genus).name);
    addMember(json, "coverage", figureJson(layer.coverage));
    addMember(json, "base", figureJson(layer.base));
    addMember(json, "top", figureJson(layer.top));
    addMember(json, "density", figureJson(layer.density));
    return json;
}

OrderedJson pairJson(const char* firstKey, OrderedJson first, const char* secondKey, OrderedJson second) {
    OrderedJson json = objectWithRoom(2);
    addMember(json, firstKey, std::move(first));
    addMember(json, secondKey, std::move(second));
    return json;
}

} // namespace

OrderedJson jsonNumber(double value) {
    if (std::abs(value) < 0x1p53 && value == std::trunc(value)) return static_cast<std::int64_t>(value);
    return value;
}

OrderedJson conditionsJson(const Conditions& conditions, Legacy legacy) {
    OrderedJson clouds = OrderedJson::array();
    clouds.get_ref<OrderedJson::array_t&>().reserve(conditions.clouds.size());
    for (const CloudLayer& layer : conditions.clouds) clouds.push_back(layerJson(layer));

    OrderedJson json = objectWithRoom(20);
    addMember(json, "visibility", figureJson(conditions.visibility));
    addMember(json, "haze", figureJson(conditions.haze));
    addMember(json, "groundFog",
              pairJson("thickness", figureJson(conditions.groundFog.thickness), "visibility",
                       figureJson(conditions.groundFog.visibility)));
    addMember(json, "fogNoise", figureJson(conditions.fogNoise));
    addMember(json, "clouds", std::move(clouds));
    addMember(json, "precipitation",
              pairJson("kind", section::wordFor(conditions, Field::PrecipitationKind), "intensity",
                       figureJson(conditions.precipitation.intensity)));
    addMember(json, "cloudWind",
              pairJson("direction", figureJson(conditions.cloudWind.direction), "speed",
                       figureJson(conditions.cloudWind.speed)));
    addMember(json, "temperature", figureJson(conditions.temperature));
    addMember(json, "elevation", figureJson(conditions.elevation));
    addMember(json, "seed", conditions.seed);
    addMember(json, "overcast", figureJson(legacy.overcast));
    addMember(json, "fogRange", figureJson(legacy.fogRange));
    if (const auto& day = conditions.dailyTemperatures)
        addMember(json, "temperatureRange", OrderedJson::array({figureJson(day->lowest), figureJson(day->highest)}));
    if (conditions.climate) addMember(json, "climate", nameOf(*conditions.climate));
    return json;
}

} // namespace welkin
