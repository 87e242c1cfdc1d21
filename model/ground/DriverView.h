#pragma once

#include "model/ground/Ride.h"
#include "model/weather/Moment.h"

/// What is seen from the start of a ride. Distances are along the track, and sight goes in a straight line.
namespace welkin::ground {

class Ground;

/// No farther than this is a sighting followed, or a signal placed.
inline constexpr double farthestSighting = 10000;

Camera cabCamera(const Pose& pose);

/// The signal to the right of the track, and the board to the left.
SightTargets targetsAt(const Ride& ride, double metres);

struct Sighting {
    bool isSeen = false;         ///< Where it stands.
    std::optional<double> range; ///< How far ahead it is first lost. Nothing if that is beyond `farthestSighting`.
};

struct Sightings {
    Sighting signal;
    Sighting board;
    bool isDark = false; ///< A board then shows only as an outline against the sky.
};

/// Of targets that stand `metres` ahead, for the camera, the weather and the light of that Moment.
Sightings sightingsOf(const Moment& moment, const Ride& ride, double metres);

/// Whether the terrain rises over the line between the two. An eye below it, as in a tunnel, is not judged.
bool isBehindTerrain(const Ground& ground, const Point& eye, const Point& target);

} // namespace welkin::ground
