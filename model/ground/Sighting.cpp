#include "model/ground/Sighting.h"

#include "model/base/Arithmetic.h"
#include "model/weather/Extinction.h"

#include <glm/geometric.hpp>

#include <array>
#include <cmath>

namespace welkin::ground {
namespace {

/// The mean of a density between two heights, from the density itself and its integral over the height.
template <typename Density, typename Integral>
double meanBetween(double from, double to, Density density, Integral integral) {
    constexpr double level = 1e-3;
    return std::abs(to - from) < level ? density(from) : (integral(to) - integral(from)) / (to - from);
}

/// Of a medium that is whole up to the reference, and thins by e over each `scale` above it.
double meanOfThinning(double from, double to, double scale) {
    const auto density = [=](double height) { return std::exp(-std::max(height, 0.) / scale); };
    return meanBetween(from, to, density,
                       [=](double height) { return std::min(height, 0.) - scale * density(height); });
}

double meanOfFog(double from, double to, const GroundFog& fog) {
    const double softness = fogSoftnessOf(fog);
    const auto fullness = [&](double height) { return (fog.thickness - height) / softness + 0.5; };
    const auto integral = [](double full) { return saturate(full) * saturate(full) / 2 + std::max(full - 1, 0.); };
    return meanBetween(fullness(from), fullness(to), saturate, integral);
}

double meanOfLayer(double from, double to, const CloudLayer& layer) {
    const auto inside = [&](double height) { return std::clamp<double>(height, layer.base, layer.top); };
    return meanBetween(
        from, to, [&](double height) { return inside(height) == height ? 1. : 0.; }, inside);
}

/// The common logarithm of the horizon's luminance in cd/m². Round figures for a clear sky, and by eye under cloud.
double logOfBackground(const Conditions& conditions, Degrees sunAltitude) {
    struct Step {
        double altitude;
        double logLuminance;
    };
    constexpr std::array<Step, 7> clearSky{
        {{-18, -3}, {-12, -1.8}, {-6, 0.2}, {0, 2.3}, {10, 3.4}, {30, 3.7}, {90, 3.9}}};
    double logLuminance = clearSky.front().logLuminance;
    for (std::size_t index = 1; index < clearSky.size(); ++index) {
        const Step below = clearSky.at(index - 1);
        const Step above = clearSky.at(index);
        const double share = saturate((sunAltitude - below.altitude) / (above.altitude - below.altitude));
        logLuminance += share * (above.logLuminance - below.logLuminance);
    }
    for (const CloudLayer& layer : conditions.clouds)
        logLuminance += std::log10(1 - 0.7 * layer.coverage * layer.coverage * traits(layer.genus).opacity);
    return logLuminance;
}

} // namespace

double opticalDepthBetween(const Conditions& conditions, Point from, Point to) {
    double extinction = airExtinction.g * meanOfThinning(from.y, to.y, airHeight) +
                        hazeExtinctionOf(conditions) * meanOfThinning(from.y, to.y, conditions.haze) +
                        fogExtinctionOf(conditions) * meanOfFog(from.y, to.y, conditions.groundFog);
    for (const CloudLayer& layer : conditions.clouds)
        extinction +=
            cloudExtinctionOf(layer.genus) * layer.density * layer.coverage * meanOfLayer(from.y, to.y, layer);
    return extinction * glm::distance(from, to);
}

double faintestLight(const Conditions& conditions, Degrees sunAltitude) {
    // The rule for runway visual range. Below 1 cd/m² the floor holds anyway.
    constexpr double atNight = 8e-7;
    const double background = std::max(logOfBackground(conditions, sunAltitude), 0.);
    return std::max(std::pow(10., 0.57 * background + 0.05 * background * background - 6.66), atNight);
}

double signalStrength(const Conditions& conditions, Degrees sunAltitude, Point eye, Point signal) {
    const double range = std::max(glm::distance(eye, signal), 1.);
    const double illuminance =
        signalIntensity * std::exp(-opticalDepthBetween(conditions, eye, signal)) / (range * range);
    return illuminance / faintestLight(conditions, sunAltitude);
}

double boardContrast(const Conditions& conditions, Point eye, Point board) {
    return std::exp(-opticalDepthBetween(conditions, eye, board));
}

std::optional<double> sightingDistance(const std::function<bool(double distance)>& isSeenAt, double farthest) {
    // In steps, since a line that dips into fog and out again is seen at both ends.
    constexpr double shortestStep = 5;
    constexpr double stepShare = 0.03;
    constexpr double precision = 0.1;
    double seen = 0;
    double lost = 0;
    while (isSeenAt(lost)) {
        if (lost >= farthest) return std::nullopt;
        seen = lost;
        lost = std::min(lost + std::max(lost * stepShare, shortestStep), farthest);
    }
    while (lost - seen > precision) {
        const double middle = (seen + lost) / 2;
        if (isSeenAt(middle))
            seen = middle;
        else
            lost = middle;
    }
    return seen;
}

} // namespace welkin::ground
