#include "model/viewing/moment/ConditionsCodec.h"

#include "model/viewing/moment/Codec.h"
#include "model/weather/Climate.h"
#include "model/weather/Field.h"

#include <nlohmann/json.hpp>

namespace welkin {
namespace {

void walkWithin(const Codec& codec, float& value, Range range) {
    codec.number(value, range.low, range.high);
}

void walkLayer(const Codec& codec, CloudLayer& layer) {
    std::vector<std::string_view> names(genera.size());
    std::ranges::transform(genera, names.begin(), &GenusTraits::name);
    codec["genus"].choice(layer.genus, names);
    walkWithin(codec["coverage"], layer.coverage, {0, 1});
    walkWithin(codec["base"], layer.base, baseRange);
    walkWithin(codec["top"], layer.top, topRange(layer.base));
    walkWithin(codec["density"], layer.density, densityRange);
}

} // namespace

void walkConditions(const Codec& codec, Conditions& conditions) {
    const auto anyFloat = [](const Codec& place, float& value) { walkWithin(place, value, {}); };
    walkWithin(codec["visibility"], conditions.visibility, rangeOf(Field::Visibility));
    walkWithin(codec["haze"], conditions.haze, rangeOf(Field::Haze));
    codec["hazeColour"].number(conditions.hazeColour, 0, 0xFFFFFF);
    walkWithin(codec["groundFog"]["thickness"], conditions.groundFog.thickness, rangeOf(Field::FogThickness));
    walkWithin(codec["groundFog"]["visibility"], conditions.groundFog.visibility, rangeOf(Field::FogVisibility));
    walkWithin(codec["fogNoise"], conditions.fogNoise, rangeOf(Field::FogNoise));
    codec["clouds"].list(conditions.clouds, 0, maxCloudLayers, walkLayer);
    codec["clouds"].require(std::ranges::is_sorted(conditions.clouds, {}, &CloudLayer::base));
    codec["precipitation"]["kind"].choice(conditions.precipitation.kind, {"none", "auto", "rain", "snow"});
    walkWithin(codec["precipitation"]["intensity"], conditions.precipitation.intensity,
               rangeOf(Field::PrecipitationIntensity));
    // On its way through north, a blend's wind leaves the compass.
    walkWithin(codec["cloudWind"]["direction"], conditions.cloudWind.direction, {-180, 540});
    walkWithin(codec["cloudWind"]["speed"], conditions.cloudWind.speed, rangeOf(Field::WindSpeed));
    codec["temperature"].optional(conditions.temperature, anyFloat);
    codec["elevation"].optional(conditions.elevation, anyFloat);
    codec["seed"].number(conditions.seed);
    if (codec.has("climate", conditions.climate.has_value())) {
        Climate climate = conditions.climate.value_or(Climate::Typical);
        codec["climate"].choice(climate, {climateNames.begin(), climateNames.end()});
        conditions.climate = climate;
    }
    if (codec.has("lyingSnow", conditions.hasLyingSnow)) codec["lyingSnow"].flag(conditions.hasLyingSnow);
}

std::string encodeConditions(const Conditions& conditions) {
    Conditions written = conditions;
    return Codec::write([&](const Codec& codec) { walkConditions(codec, written); }).dump();
}

Result<Conditions> decodeConditions(std::string_view json) {
    Conditions conditions;
    return Codec::parse(json)
        .and_then([&](const Codec::Json& tree) {
            return Codec::read(tree, [&](const Codec& codec) { walkConditions(codec, conditions); });
        })
        .map([&] { return conditions; });
}

} // namespace welkin
