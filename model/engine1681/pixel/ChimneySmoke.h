#pragma once

#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

/// From the chimney's mouth. `spent` is the share of the puff's life that `age` is.
Point puffOffset(Seconds age, double spent, double seed, double wind, const ChimneySmokeOptions& options);

class ChimneySmoke {
public:
    ChimneySmoke(ChimneySmokeOptions options, Random random);

    void update(const Tick& tick, const LifeAir& air, bool enabled = true);
    Sprites sprites() const;

private:
    struct Puff {
        double seed = 0;
        std::optional<Milliseconds> born; ///< Nothing while it is free.
    };

    struct Chimney {
        Point mouth;
        std::vector<Puff> puffs;
        std::optional<Milliseconds> due;
    };

    void puffFrom(Chimney& chimney);

    ChimneySmokeOptions m_options;
    Random m_random;
    std::vector<Chimney> m_chimneys;
    Milliseconds m_now{0};
    double m_wind = 0;
};

} // namespace welkin::ambient
