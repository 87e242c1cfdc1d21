#pragma once

#include "model/base/Units.h"
#include "model/engine1681/pixel/SwayRig.h"

namespace welkin::ambient {

/// A number in [0, 1) that belongs to a tile.
double tileHash(double tx, double ty, double salt = 0);

/// Gusts travel along x.
double gustAt(Seconds time, double x, double gustSeconds, double gustPx);

/// All that the offset of one strip depends on, besides the time.
struct Swing {
    double speed = 0;
    double phase = 0;
    double lag = 0;
    double amp = 0;
    double wind = 0;
    double gust = 1;
    double weight = 1;
    double minReach = 0;
};

/// In whole pixels.
double swayOffset(Seconds time, const Swing& swing);

/// The least wind, in hundredths, at which a prop ever moves by a pixel. More than 1 if none does.
double windToMove(double amp, double minReach);

class SwayProp {
public:
    SwayProp(const SwayDef& def, int width, int height, const SwayPropOptions& options = {});

    /// False if there is nothing to move, or nothing to hold it.
    bool active() const { return !m_rig.strips.empty() && !m_rig.pieces.empty(); }
    const SwayRig& rig() const { return m_rig; }
    /// Of each strip, for an image at world `x`.
    std::vector<double> offsets(Seconds time, double x, const SwayAir& air, bool enabled = true) const;

private:
    SwayRig m_rig;
    Swing m_swing;
};

} // namespace welkin::ambient
