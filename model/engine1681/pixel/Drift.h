#pragma once

#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

/// Leaves, seeds, embers, ash or motes on the air.
class Drift {
public:
    /// `from` may be empty.
    Drift(DriftOptions options, LifeSource from, Random random);

    void update(const Tick& tick, const LifeAir& air, bool enabled = true);
    Sprites sprites() const;

private:
    struct Body {
        double seed = 0;
        bool waiting = true;
        bool visible = false;
        bool fromBox = false;
        Point at;
        Point velocity;
        double end = 0; ///< The y at which its journey is over.
        std::optional<Milliseconds> landed;
        Milliseconds born{0};
    };

    bool trySpawn(Body& body, const Tick& tick, double wind);
    void spawnInBox(Body& body, const Box& box, double wind);
    void spawnInView(Body& body, const Box& view, double wind, bool spread);
    /// False once the journey is over.
    bool step(Body& body, const Tick& tick);
    std::size_t frameOf(const Body& body, std::size_t frames) const;

    DriftOptions m_options;
    LifeSource m_from;
    Random m_random;
    std::vector<Body> m_bodies;
    Milliseconds m_now{0};
};

} // namespace welkin::ambient
