#include "model/weather/Field.h"

#include "model/base/text/Numbers.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace welkin {
namespace {

/// The member behind a field that is a plain number, else null.
template <typename MaybeConstConditions>
auto plainMember(MaybeConstConditions& conditions, Field field) -> decltype(&conditions.haze) {
    switch (field) {
    case Field::Visibility: return &conditions.visibility;
    case Field::Haze: return &conditions.haze;
    case Field::FogThickness: return &conditions.groundFog.thickness;
    case Field::FogVisibility: return &conditions.groundFog.visibility;
    case Field::FogNoise: return &conditions.fogNoise;
    case Field::PrecipitationIntensity: return &conditions.precipitation.intensity;
    case Field::WindDirection: return &conditions.cloudWind.direction;
    case Field::WindSpeed: return &conditions.cloudWind.speed;
    default: return nullptr;
    }
}

void applyLimits(Conditions& conditions) {
    Degrees& direction = conditions.cloudWind.direction;
    direction = std::fmod(std::fmod(direction, 360.F) + (direction < 0 ? 360.F : 0), 360.F);
    for (const Field field : allFields)
        if (float* value = plainMember(conditions, field)) *value = rangeOf(field).clamp(*value);
    for (CloudLayer& layer : conditions.clouds) {
        layer.coverage = std::clamp(layer.coverage, 0.F, 1.F);
        layer.base = baseRange.clamp(layer.base);
        layer.top = topRange(layer.base).clamp(layer.top);
        layer.density = densityRange.clamp(layer.density);
    }
}

} // namespace

Range rangeOf(Field field) {
    switch (field) {
    case Field::Visibility: return {10, 200000};
    case Field::Haze: return {10, 10000};
    case Field::FogThickness: return {0, 2000};
    case Field::FogVisibility: return {10, 100000};
    case Field::FogNoise:
    case Field::PrecipitationIntensity: return {0, 1};
    case Field::WindDirection: return {0, 360};
    case Field::WindSpeed: return {0, 100};
    case Field::Seed: return {0, 1 << 24};
    default: return {};
    }
}

std::optional<float> valueOf(const Conditions& conditions, Field field) {
    switch (field) {
    case Field::PrecipitationKind: return static_cast<float>(conditions.precipitation.kind);
    case Field::Temperature: return conditions.temperature;
    case Field::Elevation: return conditions.elevation;
    case Field::Seed: return static_cast<float>(conditions.seed);
    default: return *plainMember(conditions, field);
    }
}

void setValue(Conditions& conditions, Field field, std::optional<float> value) {
    constexpr float largestSeed = 4294967040.F; // The last float below 2^32.
    switch (field) {
    case Field::PrecipitationKind: conditions.precipitation.kind = static_cast<PrecipitationKind>(*value); break;
    case Field::Temperature:
        conditions.temperature = value;
        conditions.dailyTemperatures.reset();
        break;
    case Field::Elevation: conditions.elevation = value; break;
    case Field::Seed: conditions.seed = static_cast<std::uint32_t>(std::clamp(*value, 0.F, largestSeed)); break;
    default: *plainMember(conditions, field) = *value;
    }
}

bool sameValue(const Conditions& one, const Conditions& other, Field field) {
    if (field == Field::Seed) return one.seed == other.seed;
    if (field == Field::Temperature && one.dailyTemperatures != other.dailyTemperatures) return false;
    if (field == Field::PrecipitationIntensity && one.precipitation.kind == PrecipitationKind::None &&
        other.precipitation.kind == PrecipitationKind::None)
        return true;
    const auto first = valueOf(one, field);
    const auto second = valueOf(other, field);
    return first && second ? sameNumber(*first, *second) : first == second;
}

bool sameLayer(const CloudLayer& one, const CloudLayer& other) {
    return one.genus == other.genus && sameNumber(one.coverage, other.coverage) && sameNumber(one.base, other.base) &&
           sameNumber(one.top, other.top) && sameNumber(one.density, other.density);
}

bool sameClouds(const Conditions& one, const Conditions& other) {
    return std::ranges::is_permutation(one.clouds, other.clouds, sameLayer);
}

bool sameConditions(const Conditions& one, const Conditions& other) {
    return sameClouds(one, other) && std::ranges::all_of(allFields, std::bind_front(sameValue, one, other));
}

CloudLayer typicalLayer(Genus genus, Fraction coverage) {
    return {genus, coverage, traits(genus).base, traits(genus).base + traits(genus).depth};
}

CloudLayer withGenus(CloudLayer layer, Genus genus) {
    const auto storeyOf = [](Metres base) { return base < 2000 ? 0 : base < 6000 ? 1 : 2; };
    if (layer.genus == genus) return layer;
    const GenusTraits& typical = traits(genus);
    if (storeyOf(layer.base) != storeyOf(typical.base)) layer.base = typical.base;
    layer.genus = genus;
    layer.top = topRange(layer.base).clamp(layer.base + typical.depth);
    return layer;
}

CloudLayer withBase(CloudLayer layer, Metres base) {
    const Metres depth = layer.top - layer.base;
    layer.base = baseRange.clamp(std::min(base, topRange(0).high - depth));
    layer.top = layer.base + depth;
    return layer;
}

std::vector<std::size_t> tidy(Conditions& conditions) {
    applyLimits(conditions);
    const std::vector<CloudLayer> layers = std::move(conditions.clouds);
    std::vector<std::size_t> kept;
    kept.reserve(layers.size());
    for (std::size_t index = 0; index < layers.size(); ++index)
        if (layers[index].coverage > 0) kept.push_back(index);
    if (kept.size() > maxCloudLayers) {
        std::ranges::stable_sort(kept, std::greater(), [&](std::size_t index) { return layers[index].coverage; });
        kept.resize(maxCloudLayers);
    }
    std::ranges::stable_sort(kept, {}, [&](std::size_t index) { return layers[index].base; });
    conditions.clouds = std::vector<CloudLayer>(kept.size());
    std::ranges::transform(kept, conditions.clouds.begin(), [&](std::size_t index) { return layers[index]; });
    return kept;
}

} // namespace welkin
