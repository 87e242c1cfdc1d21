#pragma once

#include "model/engine1681/pixel/LifeOptions.h"
#include "model/engine1681/pixel/Random.h"
#include "model/engine1681/pixel/Sprite.h"

namespace welkin::ambient {

struct LifeAir {
    double night = 0;
    double wind = 0;

    bool operator==(const LifeAir&) const = default;
};

/// Finds a place in view for a body to come from, or to live at.
using LifeSource = std::function<std::optional<Box>(const Box& view, Random& random)>;

/// Tries boxes at random until one touches the view.
LifeSource sourceOf(std::vector<Box> boxes, int tries = 8);

/// A pool in which each body has drawn its seed, from 0 to `scale`.
template <typename Body>
std::vector<Body> seededPool(int count, double scale, Random& random) {
    std::vector<Body> pool(std::max(0, count));
    for (Body& body : pool) body.seed = scale * random();
    return pool;
}

} // namespace welkin::ambient
