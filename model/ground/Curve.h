#pragma once

#include "model/ground/Route.h"

/// Places along a path. `t` is the curve's parameter, 0 at its start and 1 at its end, and does not run evenly.
namespace welkin::ground {

Path straightPath(const Point& start, const Point& end);

Point pointAt(const Path& path, double t);
/// Of length 1, towards the end. North on a path of no length.
glm::dvec3 directionAt(const Path& path, double t);

/// In metres.
double lengthOf(const Path& path, double from = 0, double to = 1);
/// The `t` that lies so many metres from the start, kept within the path.
double parameterAt(const Path& path, double metres);

/// One that stands at `position` and looks along `direction`, which is of length 1.
Camera cameraAt(const Point& position, const glm::dvec3& direction);

} // namespace welkin::ground
