#include "model/engine1681/pixel/SwayProp.h"

#include "model/base/Arithmetic.h"

#include <numbers>

namespace welkin::ambient {
namespace {

double sineOfCycles(double cycles) {
    return std::sin(2 * std::numbers::pi * cycles);
}

} // namespace

double tileHash(double tx, double ty, double salt) {
    std::uint32_t hash = (toUint32(tx + 0x9E37) * 0x85EBCA6BU) ^ (toUint32(ty + 0x79B9 + 131 * salt) * 0xC2B2AE35U);
    hash = (hash ^ hash >> 15) * 0x27D4EB2FU;
    return (hash ^ hash >> 13) / 0x1p32;
}

double gustAt(Seconds time, double x, double gustSeconds, double gustPx) {
    return 0.65 + 0.35 * sineOfCycles(time.count() / gustSeconds - x / gustPx);
}

double swayOffset(Seconds time, const Swing& swing) {
    if (swing.wind <= 0) return 0;
    const double cycles = time.count() * swing.speed + swing.phase - swing.lag;
    const double wave =
        0.3 * swing.wind + 0.72 * sineOfCycles(cycles) + 0.28 * sineOfCycles(0.43 * cycles + 1.7 * swing.phase);
    return jsRound(std::max(swing.amp * swing.wind * swing.gust, swing.minReach) * swing.weight * wave);
}

double windToMove(double amp, double minReach) {
    int hundredths = 1;
    // At the height of a gust, and with both waves at their crest.
    const auto reach = [&](double wind) { return std::max(amp * wind, minReach) * (0.3 * wind + 1); };
    while (hundredths <= 100 && reach(hundredths / 100.) < 0.5) ++hundredths;
    return hundredths / 100.;
}

SwayProp::SwayProp(const SwayDef& def, int width, int height, const SwayPropOptions& options)
    : m_swing{.speed = def.speed * options.pace, .phase = options.phase, .amp = def.amp} {
    if (width >= 2 && height >= 2) m_rig = buildRig(def, width, height, options.rowWidths, options.variant);
}

std::vector<double> SwayProp::offsets(Seconds time, double x, const SwayAir& air, bool enabled) const {
    Swing swing = m_swing;
    swing.wind = enabled ? air.wind : 0;
    swing.gust = gustAt(time, x, air.gustSeconds, air.gustPx);
    swing.minReach = air.minReach;
    std::vector<double> offsets;
    for (const SwayStrip& strip : m_rig.strips) {
        swing.lag = strip.lag;
        swing.weight = strip.weight;
        offsets.push_back(swayOffset(time, swing));
    }
    return offsets;
}

} // namespace welkin::ambient
