#pragma once

#include "model/base/Units.h"
#include "preview/ground/Solids.h"

namespace welkin {

/// A black board that stands against the western horizon. From the origin they all look the same size.
struct DistanceMarker {
    Metres distance; ///< From the origin.
    Degrees azimuth;

    static constexpr Degrees width = 1.5F;
    static constexpr Degrees topAltitude = 1.3F;

    /// The point of the board's middle line that is seen at this altitude from the default camera.
    glm::vec3 pointAt(Degrees altitude) const;
};

inline constexpr std::array<DistanceMarker, 8> distanceMarkers{{{100, 237},
                                                                {200, 240.5F},
                                                                {500, 244},
                                                                {1000, 247.5F},
                                                                {2000, 251},
                                                                {5000, 254.5F},
                                                                {10000, 258},
                                                                {20000, 261.5F}}};

/// Whether something of this size would stand in front of a marker.
bool hidesAMarker(glm::vec3 top, Metres radius);

Solids buildDistanceMarkers();
/// Their distances in dots, for labels.vert.
Mesh buildMarkerLabels();

} // namespace welkin
