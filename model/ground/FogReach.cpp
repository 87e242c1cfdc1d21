#include "model/ground/FogReach.h"

#include "model/ground/Curve.h"

#include <cmath>

namespace welkin::ground {

Air WeatherLevels::at(double height) const {
    if (fogTop && height < *fogTop) return Air::Fog;
    const auto holds = [=](const HeightRange& cloud) { return height >= cloud.low && height < cloud.high; };
    return std::ranges::any_of(clouds, holds) ? Air::Cloud : Air::Clear;
}

double referenceHeight(const Conditions& conditions, const Route& route) {
    if (conditions.elevation) return *conditions.elevation;
    return route.viewpoints.empty() ? 0 : route.viewpoints.front().camera.position.y - eyeHeight;
}

WeatherLevels levelsOf(const Conditions& conditions, const Route& route) {
    constexpr Fraction leastCover = 0.01F;
    WeatherLevels levels{referenceHeight(conditions, route)};
    if (conditions.groundFog.thickness > 0) levels.fogTop = levels.reference + conditions.groundFog.thickness;
    for (const CloudLayer& layer : conditions.clouds) {
        if (layer.coverage < leastCover) continue;
        const HeightRange cloud{levels.reference + layer.base, levels.reference + layer.top};
        if (!levels.clouds.empty() && cloud.low <= levels.clouds.back().high)
            levels.clouds.back().high = std::max(levels.clouds.back().high, cloud.high);
        else
            levels.clouds.push_back(cloud);
    }
    return levels;
}

std::optional<HeightRange> railRangeOf(const Route& route) {
    std::optional<HeightRange> range;
    for (const Track& track : route.tracks) {
        if (track.kind != TrackKind::Rail) continue;
        for (const Path& path : track.paths) {
            const auto [low, high] = std::minmax(path.start.y, path.end.y);
            range =
                range ? HeightRange{std::min(range->low, low), std::max(range->high, high)} : HeightRange{low, high};
        }
    }
    return range;
}

RailHeights::RailHeights(const Route& route) : m_range(railRangeOf(route)) {
    for (const Track& track : route.tracks) {
        if (track.kind != TrackKind::Rail) continue;
        ++m_trackCount;
        for (const Path& path : track.paths) addPath(path);
    }
    // Each step holds only its own change so far.
    std::ranges::sort(m_steps, {}, &Step::height);
    for (std::size_t index = 1; index < m_steps.size(); ++index) {
        const Step& below = m_steps[index - 1];
        Step& step = m_steps[index];
        step.metres += below.metres + below.growth * (step.height - below.height);
        step.growth += below.growth;
    }
}

void RailHeights::addPath(const Path& path) {
    // The path is cut into pieces that are each taken to rise evenly.
    constexpr double risePerPiece = 0.2;
    constexpr double mostPieces = 32;
    constexpr double leastRise = 1e-4;
    const auto [low, high] = std::minmax({path.start.y, path.startControl.y, path.endControl.y, path.end.y});
    const auto pieces = static_cast<int>(std::clamp(std::ceil((high - low) / risePerPiece), 1., mostPieces));
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = static_cast<double>(piece) / pieces;
        const double to = static_cast<double>(piece + 1) / pieces;
        const auto [bottom, top] = std::minmax({pointAt(path, from).y, pointAt(path, to).y});
        const double length = lengthOf(path, from, to);
        m_metres += length;
        if (top - bottom < leastRise) {
            m_steps.push_back({bottom, length, 0});
        } else {
            m_steps.push_back({bottom, 0, length / (top - bottom)});
            m_steps.push_back({top, 0, -length / (top - bottom)});
        }
    }
}

double RailHeights::metresBelow(double height) const {
    const auto above = std::ranges::lower_bound(m_steps, height, {}, &Step::height);
    if (above == m_steps.begin()) return 0;
    if (above == m_steps.end()) return m_metres;
    const Step& step = *std::prev(above);
    return std::clamp(step.metres + step.growth * (height - step.height), 0., m_metres);
}

double RailHeights::metresInFog(const WeatherLevels& levels) const {
    return levels.fogTop ? metresBelow(*levels.fogTop) : 0;
}

double RailHeights::metresInCloud(const WeatherLevels& levels) const {
    double metres = 0;
    for (const HeightRange& cloud : levels.clouds) {
        const double low = std::max(cloud.low, levels.fogTop.value_or(cloud.low));
        metres += std::max(metresBelow(cloud.high) - metresBelow(low), 0.);
    }
    return metres;
}

} // namespace welkin::ground
