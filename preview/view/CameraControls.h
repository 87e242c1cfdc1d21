#pragma once

#include "model/weather/Camera.h"

#include <QPointF>

#include <optional>

namespace welkin {

/// The sky follows the pointer. `moved` is in heights of the view.
Camera dragged(Camera camera, QPointF moved);
Camera zoomed(Camera camera, float wheelNotches);
/// Arrows turn, W, A, S and D move, Page Up and Page Down rise and sink, + and - zoom. Nothing for any other key.
std::optional<Camera> steered(Camera camera, int key, bool fast);

} // namespace welkin
