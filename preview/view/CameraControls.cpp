#include "preview/view/CameraControls.h"

#include "model/weather/Ephemeris.h"
#include "preview/sky/Viewpoints.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace welkin {
namespace {

/// Right, up and ahead, as the camera has them.
glm::dvec3 rayInView(const Camera& camera, QPointF pointer) {
    const double height = 2 * std::tan(glm::radians(camera.fieldOfView / 2.));
    return glm::normalize(glm::dvec3(pointer.x() * height, -pointer.y() * height, 1));
}

/// How far to the right of the camera's azimuth that ray points, in radians.
double turnOf(const glm::dvec3& ray, double pitch) {
    return std::atan2(ray.x, ray.z * std::cos(pitch) - ray.y * std::sin(pitch));
}

} // namespace

Camera dragged(Camera camera, QPointF moved) {
    camera.azimuth -= float(moved.x()) * camera.fieldOfView;
    camera.altitude += float(moved.y()) * camera.fieldOfView;
    return withSensibleAngles(camera);
}

Camera zoomed(Camera camera, float wheelNotches, QPointF pointer) {
    const glm::dvec3 before = rayInView(camera, pointer);
    camera.fieldOfView *= std::pow(0.88F, wheelNotches);
    camera = withSensibleAngles(camera);
    const glm::dvec3 after = rayInView(camera, pointer);

    const auto pitch = glm::radians<double>(camera.altitude);
    const double sine = before.y * std::cos(pitch) + before.z * std::sin(pitch);
    const double newPitch =
        std::asin(std::clamp(sine / std::hypot(after.y, after.z), -1., 1.)) - std::atan2(after.y, after.z);
    // Beyond the zenith no turn keeps the point in place.
    if (before.z * std::cos(pitch) <= before.y * std::sin(pitch)) return camera;
    camera.azimuth += Degrees(glm::degrees(turnOf(before, pitch) - turnOf(after, newPitch)));
    camera.altitude = Degrees(glm::degrees(newPitch));
    return withSensibleAngles(camera);
}

std::optional<Camera> steered(Camera camera, int key, bool fast, const ground::Ground* ground) {
    const float haste = fast ? 4 : 1;
    const float turn = 0.04F * haste;
    const auto moved = [&](Degrees aside, Degrees altitude) {
        // Strides grow with the height, to serve both the platform and a route that spans a country.
        const Metres longest = ground ? 2000 : 100;
        const double stride = (3 + std::clamp(0.12F * heightOverGround(camera, ground), 0.F, longest)) * haste;
        camera.position += Bearing{camera.azimuth + aside, altitude}.direction() * stride;
        return withinBounds(camera, ground);
    };
    switch (key) {
    case Qt::Key_Left: return dragged(camera, {turn, 0});
    case Qt::Key_Right: return dragged(camera, {-turn, 0});
    case Qt::Key_Up: return dragged(camera, {0, turn});
    case Qt::Key_Down: return dragged(camera, {0, -turn});
    case Qt::Key_W: return moved(0, 0);
    case Qt::Key_D: return moved(90, 0);
    case Qt::Key_S: return moved(180, 0);
    case Qt::Key_A: return moved(270, 0);
    case Qt::Key_PageUp: return moved(0, 90);
    case Qt::Key_PageDown: return moved(0, -90);
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomed(camera, 1);
    case Qt::Key_Minus: return zoomed(camera, -1);
    default: return std::nullopt;
    }
}

Camera facingTheSun(const Moment& moment) {
    const Bearing sun = ephemerisAt(moment.time, moment.place).sun.refracted();
    Camera camera = moment.camera;
    camera.azimuth = Degrees(sun.azimuth);
    camera.altitude = Degrees(std::max(sun.altitude, 0.));
    return withSensibleAngles(camera);
}

Camera lookingDownOn(Camera camera, const ground::Ground& ground) {
    constexpr double range = 400;
    camera.position.y -= heightOverGround(camera, &ground);
    camera.altitude = -20;
    camera.fieldOfView = Camera().fieldOfView;
    // The place lies in the lower part of the picture, which leaves room for the horizon.
    camera.position -= Bearing{camera.azimuth, camera.altitude - 12}.direction() * range;
    return withinBounds(camera, &ground);
}

} // namespace welkin
