#pragma once

#include "model/ground/Route.h"
#include "model/weather/Conditions.h"

#include <functional>

/// What a driver can see through the haze, the ground fog and the clouds. Here the height of a point counts from the
/// weather's reference. Patches of fog, and a layer with gaps, count with their mean.
namespace welkin::ground {

/// Of a main signal's lamp, in candelas.
inline constexpr double signalIntensity = 1000;
/// The least that an eye makes out.
inline constexpr double faintestContrast = 0.05;

/// Along the straight line, light keeps the share e to the minus this.
double opticalDepthBetween(const Conditions& conditions, Point from, Point to);

/// The least illuminance, in lux, at which a lamp is noticed against the sky of that hour.
double faintestLight(const Conditions& conditions, Degrees sunAltitude);

/// Allard's law: the lamp's illuminance at the eye, over `faintestLight`. From 1 up it is seen.
double signalStrength(const Conditions& conditions, Degrees sunAltitude, Point eye, Point signal);

/// Koschmieder's law: the contrast of a black board against the horizon. From `faintestContrast` up it is seen.
double boardContrast(const Conditions& conditions, Point eye, Point board);

/// The distance at which something that moves away is first lost, or nothing if it is still seen at `farthest`.
std::optional<double> sightingDistance(const std::function<bool(double distance)>& isSeenAt, double farthest);

} // namespace welkin::ground
