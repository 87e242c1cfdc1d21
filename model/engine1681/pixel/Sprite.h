#pragma once

#include "model/base/Arithmetic.h"
#include "model/base/Units.h"
#include "model/engine1681/pixel/Geometry.h"

#include <string_view>
#include <vector>

namespace welkin::ambient {

enum class Anchor { TopLeft, Centre, BottomCentre };

/// What an effect hands to a renderer.
struct Sprite {
    std::string_view key; ///< Points into the effect's options.
    Point at;
    double depth = 0;
    int body = 0;         ///< Its place in the effect's pool.
    Milliseconds born{0}; ///< When that body last spawned.
    Anchor anchor = Anchor::TopLeft;
    double alpha = 1;

    bool operator==(const Sprite&) const = default;
};

using Sprites = std::vector<Sprite>;

/// One turn of a game's loop.
struct Tick {
    Milliseconds now{0};
    Milliseconds dt{0};
    Box view;

    double travel(double pixelsPerSecond) const { return pixelsPerSecond * dt.count() / 1000; }
};

inline Point snapped(Point point, bool snap) {
    return snap ? Point{jsRound(point.x), jsRound(point.y)} : point;
}

/// Body `index` wears this entry of a list, which must not be empty.
template <typename List>
const auto& wornBy(std::size_t index, const List& list) {
    return list[index % list.size()];
}

} // namespace welkin::ambient
