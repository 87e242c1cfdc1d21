#include "preview/view/CameraControls.h"

#include "model/weather/Ephemeris.h"
#include "preview/ground/Terrain.h"
#include "preview/sky/Viewpoints.h"

#include <cmath>

namespace welkin {

Camera dragged(Camera camera, QPointF moved) {
    camera.azimuth -= float(moved.x()) * camera.fieldOfView;
    camera.altitude += float(moved.y()) * camera.fieldOfView;
    return withinBounds(camera);
}

Camera zoomed(Camera camera, float wheelNotches) {
    camera.fieldOfView *= std::pow(0.88F, wheelNotches);
    return withinBounds(camera);
}

std::optional<Camera> steered(Camera camera, int key, bool fast) {
    const float haste = fast ? 4 : 1;
    const float turn = 0.04F * haste;
    // Strides grow with the height, to serve both the platform and the cloud tops.
    const Metres height = camera.position.y - terrainHeight({camera.position.x, camera.position.z});
    const Metres stride = (3 + std::min(0.12F * height, 100.F)) * haste;
    const auto moved = [&](Degrees aside, Degrees altitude) {
        camera.position += Bearing{camera.azimuth + aside, altitude}.direction() * double(stride);
        return withinBounds(camera);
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

} // namespace welkin
