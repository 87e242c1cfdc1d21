#pragma once

#include "model/ground/TileKey.h"

namespace welkin::ground {

/// Across a path.
struct CrossSection {
    Point middle{0};
    glm::dvec3 right{1, 0, 0}; ///< Of length 1, and tilted by the cant.
    double along = 0;          ///< Metres from the start of the path.
};

/// A part of a path that is short enough to be drawn straight.
struct Stretch {
    const Track* track = nullptr;
    bool isBranch = false; ///< On the second path of a switch or a junction.
    CrossSection from;
    CrossSection to;
};

/// The track's own, within sensible limits. Without one it is flat and narrow.
Bed bedOf(const Track& track);
/// From the middle to the foot of the bed.
double halfWidthOf(const Track& track);

/// Round all of a path and its bed.
Area areaOf(const Track& track, const Path& path);

/// Appends those that come into `area`, cut as finely as a tile of that size needs.
void addStretches(std::vector<Stretch>& stretches, const Track& track, const Path& path, const Area& area,
                  double tileSize);

/// The shares of a line at which it enters and leaves a tile. A line along an edge belongs to one tile only.
std::optional<std::pair<double, double>> partWithin(const Point& from, const Point& to, const Area& tile);
std::optional<Stretch> partWithin(const Stretch& stretch, const Area& tile);

} // namespace welkin::ground
