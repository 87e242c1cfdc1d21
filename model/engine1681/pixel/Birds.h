#pragma once

#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

/// Two beats of the wings, and then a glide.
int birdFrame(Milliseconds now, double seed, Milliseconds beat = Milliseconds(110));

/// Where bird `index` flies in the V, from its leader. `behind` and `aside` are random draws.
Point flockSlot(int index, double vx, double behind, double aside);

/// A flock that crosses the view now and then.
class Birds {
public:
    Birds(BirdsOptions options, Random random);

    void update(const Tick& tick, const LifeAir& air, bool enabled = true);
    /// A shadow follows its bird.
    Sprites sprites() const;

private:
    struct Bird {
        double seed = 0;
        Point slot;
        Point drawnAt;
        Point shadowAt;
        int frame = 0;
    };

    void launch(const Tick& tick, double wind);
    void fly(const Tick& tick);

    BirdsOptions m_options;
    Random m_random;
    std::vector<Bird> m_birds;
    std::optional<Milliseconds> m_due;
    int m_flying = 0;
    Milliseconds m_launched{0};
    Point m_leader;
    Point m_velocity;
    double m_height = 0;
};

} // namespace welkin::ambient
