#pragma once

#include "model/weather/Camera.h"

#include <glm/vec3.hpp>

#include <optional>
#include <string>
#include <vector>

namespace welkin::ground {

/// Metres east, up and north.
using Point = glm::dvec3;

/// A cubic Bézier curve along the top of the bed.
struct Path {
    Point start{0};
    Point startControl{0};
    Point endControl{0};
    Point end{0};
    Degrees startRoll = 0;
    Degrees endRoll = 0;
};

enum class TrackKind { Rail, Road, River };
enum class Surroundings { Open, Bridge, Tunnel };

/// A trapezium: flat for `side` beyond the track, then `slope` further out and `height` lower.
struct Bed {
    Metres height = 0;
    Metres side = 0;
    Metres slope = 0;
};

struct Track {
    std::string name; ///< In UTF-8. Empty if it has none.
    TrackKind kind = TrackKind::Rail;
    Surroundings surroundings = Surroundings::Open;
    bool isVisible = true;
    Metres width = 0;
    std::optional<Bed> bed;
    std::vector<Path> paths; ///< Two for a switch or a junction.
};

/// One span of overhead wire.
struct Wire {
    Point contactStart{0};
    Point contactEnd{0};
    Point messengerStart{0};
    Point messengerEnd{0};
    Metres sag = 0;
    int sections = 0;
    bool hasMessenger = false;
};

/// How far a driver's eye is above the top of the bed, and the camera above the level that the weather counts from.
inline constexpr double eyeHeight = 3;

struct Viewpoint {
    enum class Kind { Camera, Train, Track, Terrain };

    Kind kind = Kind::Camera;
    std::string name; ///< A camera's slot, a train's leading vehicle, or the name of a track.
    Camera camera;
};

/// All of a place but its terrain.
struct Route {
    std::vector<Track> tracks;
    std::vector<Wire> wires;
    std::vector<Viewpoint> viewpoints; ///< The first is where the game would start.
    std::size_t modelsLeftOut = 0;
    std::size_t billboardsLeftOut = 0;
};

} // namespace welkin::ground
