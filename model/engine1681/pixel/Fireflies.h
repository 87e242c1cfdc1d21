#pragma once

#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

enum class Glow { Dark, Dim, Lit };

/// Both by the firefly's own clock.
Glow fireflyGlow(Seconds time);
Point fireflyOffset(Seconds time);

int firefliesOut(int count, double night);

/// By night, each wanders and blinks round a home of its own.
class Fireflies {
public:
    Fireflies(FirefliesOptions options, LifeSource home, Random random);

    void update(const Tick& tick, const LifeAir& air, bool enabled = true);
    Sprites sprites() const;

private:
    struct Firefly {
        double seed = 0;
        std::optional<Point> home;
        Milliseconds born{0};
    };

    void seekHome(Firefly& firefly, const Tick& tick);

    FirefliesOptions m_options;
    LifeSource m_home;
    Random m_random;
    std::vector<Firefly> m_fireflies;
    Milliseconds m_now{0};
};

} // namespace welkin::ambient
