#include "model/ground/Curve.h"

#include "model/base/Arithmetic.h"

#include <glm/glm.hpp>

#include <array>

namespace welkin::ground {
namespace {

glm::dvec3 velocityAt(const Path& path, double t) {
    const double rest = 1 - t;
    return 3 * rest * rest * (path.startControl - path.start) + 6 * rest * t * (path.endControl - path.startControl) +
           3 * t * t * (path.end - path.endControl);
}

} // namespace

Path straightPath(const Point& start, const Point& end) {
    const glm::dvec3 third = (end - start) / 3.;
    return {start, start + third, end - third, end};
}

Point pointAt(const Path& path, double t) {
    // Counted from the start, so that a level path keeps its height to the last bit.
    const double rest = 1 - t;
    return path.start + 3 * rest * rest * t * (path.startControl - path.start) +
           3 * rest * t * t * (path.endControl - path.start) + t * t * t * (path.end - path.start);
}

glm::dvec3 directionAt(const Path& path, double t) {
    // The curve stands still at an end that is its own control point.
    constexpr double margin = 1e-4;
    const glm::dvec3 velocity = velocityAt(path, std::clamp(t, margin, 1 - margin));
    const double speed = glm::length(velocity);
    return speed > 0 ? velocity / speed : glm::dvec3(0, 0, 1);
}

double lengthOf(const Path& path, double from, double to) {
    // Gauss-Legendre quadrature of eight points, each given with its mirror image.
    static constexpr std::array<std::pair<double, double>, 4> nodes{{{0.1834346424956498, 0.3626837833783620},
                                                                     {0.5255324099163290, 0.3137066458778873},
                                                                     {0.7966664774136267, 0.2223810344533745},
                                                                     {0.9602898564975363, 0.1012285362903763}}};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    double sum = 0;
    for (const auto& [place, weight] : nodes)
        sum += weight * (glm::length(velocityAt(path, middle - half * place)) +
                         glm::length(velocityAt(path, middle + half * place)));
    return sum * half;
}

double parameterAt(const Path& path, double metres) {
    const double whole = lengthOf(path);
    if (metres <= 0) return 0;
    if (metres >= whole) return 1;
    // Newton's method, which halves the interval where a step would leave it.
    constexpr int mostSteps = 40;
    constexpr double tolerance = 1e-6;
    double low = 0;
    double high = 1;
    double t = metres / whole;
    for (int step = 0; step < mostSteps; ++step) {
        const double excess = lengthOf(path, 0, t) - metres;
        if (std::abs(excess) < tolerance) break;
        (excess > 0 ? high : low) = t;
        const double next = t - excess / std::max(glm::length(velocityAt(path, t)), tolerance);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

Camera cameraAt(const Point& position, const glm::dvec3& direction) {
    Camera camera;
    camera.position = position;
    camera.azimuth = static_cast<Degrees>(wrap(glm::degrees(std::atan2(direction.x, direction.z)), 360));
    camera.altitude = static_cast<Degrees>(glm::degrees(std::asin(std::clamp(direction.y, -1., 1.))));
    return camera;
}

} // namespace welkin::ground
