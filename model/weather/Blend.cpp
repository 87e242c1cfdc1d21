#include "model/weather/Blend.h"

#include "model/base/Rgb.h"
#include "model/weather/Field.h"

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

using Layers = std::vector<CloudLayer>;

float geometric(float from, float to, float progress) {
    return std::pow(from, 1 - progress) * std::pow(to, progress);
}

Degrees turned(Degrees from, Degrees to, float progress) {
    Degrees turn = std::fmod(to - from, 360.F);
    // An exact half turn passes through north.
    if (turn >= 180)
        turn -= 360;
    else if (turn <= -180)
        turn += 360;
    return from + turn * progress;
}

CloudLayer morphed(const CloudLayer& from, const CloudLayer& to, float progress) {
    return {to.genus, std::lerp(from.coverage, to.coverage, progress), std::lerp(from.base, to.base, progress),
            std::lerp(from.top, to.top, progress), std::lerp(from.density, to.density, progress)};
}

void addFaded(Layers& result, const Layers& layers, float share) {
    if (share <= 0) return;
    for (CloudLayer layer : layers) {
        layer.coverage *= share;
        result.push_back(layer);
    }
}

Layers blendLayers(const Layers& from, Layers arriving, float progress, ReadingMode reading) {
    const bool morphs =
        reading == ReadingMode::Meant || std::ranges::equal(from, arriving, {}, &CloudLayer::genus, &CloudLayer::genus);
    Layers result;
    Layers leaving;
    for (const CloudLayer& layer : from) {
        const auto partner = morphs ? std::ranges::find(arriving, layer.genus, &CloudLayer::genus) : arriving.end();
        if (partner == arriving.end()) {
            leaving.push_back(layer);
        } else {
            result.push_back(morphed(layer, *partner, progress));
            arriving.erase(partner);
        }
    }
    const bool overlap = morphs && result.size() + leaving.size() + arriving.size() <= maxCloudLayers;
    addFaded(result, leaving, overlap ? 1 - progress : 1 - 2 * progress);
    addFaded(result, arriving, overlap ? progress : 2 * progress - 1);
    std::ranges::stable_sort(result, {}, &CloudLayer::base);
    return result;
}

Precipitation blendPrecipitation(Precipitation from, Precipitation to, float progress) {
    const float intensity = std::lerp(from.falls() ? from.intensity : 0, to.falls() ? to.intensity : 0, progress);
    return {to.kind == PrecipitationKind::None && intensity > 0 ? from.kind : to.kind, intensity};
}

} // namespace

Conditions blend(const Conditions& from, const Conditions& to, Fraction progress, ReadingMode reading) {
    Conditions result = to;
    if (progress >= 1) return result;
    result.visibility = geometric(from.visibility, to.visibility, progress);
    result.haze = std::lerp(from.haze, to.haze, progress);
    result.groundFog = {std::lerp(from.groundFog.thickness, to.groundFog.thickness, progress),
                        geometric(from.groundFog.visibility, to.groundFog.visibility, progress)};
    // By how much haze each side has, so that the first breath of dust is not white.
    const float arrived = progress * from.visibility;
    result.hazeColour =
        static_cast<std::uint32_t>(mixRgb(static_cast<Rgb>(from.hazeColour), static_cast<Rgb>(to.hazeColour),
                                          arrived / (arrived + (1 - progress) * to.visibility)));
    result.fogNoise = std::lerp(from.fogNoise, to.fogNoise, progress);
    result.clouds = blendLayers(from.clouds, to.clouds, progress, reading);
    result.precipitation = blendPrecipitation(from.precipitation, to.precipitation, progress);
    result.cloudWind = {turned(from.cloudWind.direction, to.cloudWind.direction, progress),
                        std::lerp(from.cloudWind.speed, to.cloudWind.speed, progress)};
    return result;
}

bool blendsDiffer(const Conditions& from, const Conditions& to) {
    return !sameClouds(blend(from, to, 0.5F, ReadingMode::Meant), blend(from, to, 0.5F, ReadingMode::AsGame));
}

} // namespace welkin
