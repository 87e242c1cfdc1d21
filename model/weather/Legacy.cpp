#include "model/weather/Legacy.h"

#include <algorithm>

namespace welkin {
namespace {

constexpr float visibilityPerFogRange = 2.5F;

float fogThickening(float overcast) {
    return std::max(1.F, 2 * overcast);
}

std::vector<CloudLayer> layersOfOvercast(float overcast) {
    std::vector<CloudLayer> layers;
    const float rain = overcast - 1;
    if (overcast < 0.95F) layers.push_back({Genus::Cirrus, 0.15F + 0.3F * overcast, 8200, 9000});
    if (overcast <= 0.5F) {
        layers.push_back({Genus::Cumulus, std::max(0.05F, 0.9F * overcast), 1200, 2000 + 1600 * overcast});
    } else if (overcast < 0.9F) {
        layers.push_back({Genus::Stratocumulus, 0.45F + 1.2F * (overcast - 0.5F), 1000, 1700});
        layers.push_back({Genus::Altocumulus, 0.3F, 3600, 4000});
    } else if (overcast <= 1) {
        layers.push_back({Genus::Stratocumulus, 0.95F + 0.5F * (overcast - 0.9F), 700, 1500});
        layers.push_back({Genus::Altostratus, 0.6F, 3500, 5000});
    } else {
        layers.push_back({Genus::Nimbostratus, 1, 600 - 300 * rain, 3500, 1 + 0.5F * rain});
        if (overcast > 1.6F) layers.push_back({Genus::Cumulonimbus, 0.75F * (rain - 0.6F), 600, 9000});
    }
    return layers;
}

} // namespace

float overcastOf(const Conditions& conditions) {
    if (conditions.precipitation.falls()) return 1 + conditions.precipitation.intensity;
    float clear = 1;
    for (const CloudLayer& layer : conditions.clouds)
        clear *= 1 - std::min(1.F, layer.coverage * traits(layer.genus).opacity * std::min(layer.density, 1.5F));
    return 1 - clear;
}

Metres fogRangeOf(const Conditions& conditions, float overcast) {
    return std::clamp(conditions.visibilityAtGround() / visibilityPerFogRange * fogThickening(overcast), 10.F, 50000.F);
}

Legacy legacyOf(const Conditions& conditions) {
    const float overcast = overcastOf(conditions);
    return {overcast, fogRangeOf(conditions, overcast)};
}

void applyOvercast(Conditions& conditions, float overcast) {
    conditions.clouds = layersOfOvercast(overcastRange.clamp(overcast));
    conditions.precipitation = {PrecipitationKind::Auto, overcast - 1};
    tidy(conditions);
}

void applyFogRange(Conditions& conditions, Legacy legacy) {
    conditions.visibility =
        rangeOf(Field::Visibility).clamp(visibilityPerFogRange * legacy.fogRange / fogThickening(legacy.overcast));
    conditions.haze = Conditions().haze;
    conditions.groundFog.thickness = 0;
}

Conditions conditionsOf(Legacy legacy) {
    Conditions conditions;
    applyOvercast(conditions, legacy.overcast);
    applyFogRange(conditions, legacy);
    return conditions;
}

} // namespace welkin
