#pragma once

#include "model/weather/Moment.h"

#include <QPointF>

#include <optional>

namespace welkin {

namespace ground {
class Ground;
}

/// The sky follows the pointer. `moved` is in heights of the view.
Camera dragged(Camera camera, QPointF moved);
/// What lies at `pointer` stays there. It counts from the middle of the view, right and down, in heights of the view.
Camera zoomed(Camera camera, float wheelNotches, QPointF pointer = {});
/// Arrows turn, W, A, S and D move, Page Up and Page Down rise and sink, + and - zoom. Nothing for any other key.
/// A null ground means the sample.
std::optional<Camera> steered(Camera camera, int key, bool fast, const ground::Ground* ground);

/// From the same place. A sun that is down is faced along the horizon.
Camera facingTheSun(const Moment& moment);
/// From behind and above, onto the ground that lies under the camera.
Camera lookingDownOn(Camera camera, const ground::Ground& ground);

} // namespace welkin
