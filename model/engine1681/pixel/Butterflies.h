#pragma once

#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

/// By day, each flits round a home of its own.
class Butterflies {
public:
    Butterflies(ButterfliesOptions options, LifeSource home, Random random);

    void update(const Tick& tick, const LifeAir& air, bool enabled = true);
    Sprites sprites() const;

private:
    struct Butterfly {
        double seed = 0;
        std::optional<Point> home;
        Point at;
        Point target;
        std::optional<Milliseconds> due;
        Milliseconds born{0};
    };

    void seekHome(Butterfly& butterfly, const Tick& tick);
    void flit(Butterfly& butterfly, const Tick& tick, double wind);

    ButterfliesOptions m_options;
    LifeSource m_home;
    Random m_random;
    std::vector<Butterfly> m_butterflies;
    Milliseconds m_now{0};
};

} // namespace welkin::ambient
