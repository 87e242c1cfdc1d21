#include "model/ground/shapes/Stretch.h"

#include "model/ground/Curve.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace welkin::ground {
namespace {

int stepsFor(const Path& path, double tileSize) {
    const glm::dvec3 chord = path.end - path.start;
    const double length = glm::length(chord);
    const auto offChord = [&](const Point& control) {
        const glm::dvec3 offset = control - path.start;
        return length > 0 ? offset - chord * (dot(offset, chord) / (length * length)) : offset;
    };
    // A cubic curve in n steps strays by at most 3/4 of its largest second difference, over n squared.
    const glm::dvec3 first = offChord(path.startControl);
    const glm::dvec3 second = offChord(path.endControl);
    const double bend = std::max(glm::length(second - 2. * first), glm::length(first - 2. * second));
    const double forBend = std::sqrt(0.75 * bend / (tileSize / 4000));
    // The Earth is curved at the vertices only.
    const double forLength = length / std::max(tileSize / 4, 256.);
    return int(std::clamp(std::ceil(std::max(forBend, forLength)), 1., 256.));
}

CrossSection crossSectionAt(const Path& path, double t) {
    const glm::dvec3 ahead = directionAt(path, t);
    const double level = std::hypot(ahead.x, ahead.z);
    const double roll = glm::radians(path.startRoll + t * (path.endRoll - path.startRoll));
    CrossSection section{pointAt(path, t)};
    if (level > 0)
        section.right = {std::cos(roll) * ahead.z / level, -std::sin(roll), -std::cos(roll) * ahead.x / level};
    // The game tilts a track about its lower rail.
    section.middle.y += 0.75 * std::abs(std::sin(roll));
    return section;
}

CrossSection between(const CrossSection& from, const CrossSection& to, double share) {
    return {mix(from.middle, to.middle, share), mix(from.right, to.right, share),
            glm::mix(from.along, to.along, share)};
}

} // namespace

Bed bedOf(const Track& track) {
    const Bed bed = track.bed.value_or(Bed{});
    return {std::clamp(std::abs(bed.height), 0.1F, 5.F), std::min(std::abs(bed.side), 20.F),
            std::min(std::abs(bed.slope), 20.F)};
}

double halfWidthOf(const Track& track) {
    const Bed bed = bedOf(track);
    return std::abs(track.width) / 2 + bed.side + bed.slope;
}

Area areaOf(const Track& track, const Path& path) {
    return areaOf(path.start, path.startControl, path.endControl, path.end).grownBy(halfWidthOf(track));
}

void addStretches(std::vector<Stretch>& stretches, const Track& track, const Path& path, const Area& area,
                  double tileSize) {
    const Area reach = area.grownBy(halfWidthOf(track));
    const int steps = stepsFor(path, tileSize);
    CrossSection from = crossSectionAt(path, 0);
    for (int step = 1; step <= steps; ++step) {
        CrossSection to = crossSectionAt(path, double(step) / steps);
        to.along = from.along + distance(from.middle, to.middle);
        if (to.along > from.along && areaOf(from.middle, to.middle).meets(reach))
            stretches.push_back({&track, &path != &track.paths.front(), from, to});
        from = to;
    }
}

std::optional<std::pair<double, double>> partWithin(const Point& from, const Point& to, const Area& tile) {
    double enters = 0;
    double leaves = 1;
    const Place start = placeOf(from);
    const Place step = placeOf(to) - start;
    for (const int axis : {0, 1}) {
        if (step[axis] == 0) {
            if (start[axis] < tile.low[axis] || start[axis] >= tile.high[axis]) return std::nullopt;
            continue;
        }
        const double atLow = (tile.low[axis] - start[axis]) / step[axis];
        const double atHigh = (tile.high[axis] - start[axis]) / step[axis];
        enters = std::max(enters, std::min(atLow, atHigh));
        leaves = std::min(leaves, std::max(atLow, atHigh));
    }
    if (enters >= leaves) return std::nullopt;
    return std::pair(enters, leaves);
}

std::optional<Stretch> partWithin(const Stretch& stretch, const Area& tile) {
    const auto part = partWithin(stretch.from.middle, stretch.to.middle, tile);
    if (!part) return std::nullopt;
    return Stretch{stretch.track, stretch.isBranch, between(stretch.from, stretch.to, part->first),
                   between(stretch.from, stretch.to, part->second)};
}

} // namespace welkin::ground
