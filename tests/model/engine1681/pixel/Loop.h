#pragma once

#include "model/engine1681/pixel/Random.h"
#include "model/engine1681/pixel/Sprite.h"

#include <gmock/gmock.h>

namespace welkin::test {

/// With every draw the same, a test can work its answer out.
inline ambient::Random always(double draw) {
    return [draw] { return draw; };
}

/// A game's loop at 50 frames a second, over a view of 100×100.
struct Loop {
    ambient::Tick tick{Milliseconds(0), Milliseconds(20), {0, 0, 100, 100}};

    ambient::Sprites run(auto& effect, int frames, const auto&... conditions) {
        for (int frame = 0; frame < frames; ++frame) {
            tick.now += tick.dt;
            effect.update(tick, conditions...);
        }
        return effect.sprites();
    }
};

} // namespace welkin::test
