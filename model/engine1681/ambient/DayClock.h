#pragma once

#include "model/base/Units.h"
#include "model/engine1681/ambient/Colour.h"

#include <optional>
#include <string>
#include <vector>

namespace welkin::ambient {

struct DayKey {
    double at = 0; ///< 0 is midnight, and 0.5 noon.
    Rgb color = 0xFFFFFF;
    double alpha = 0;

    bool operator==(const DayKey&) const = default;
};

struct DayPhase {
    std::string id;
    double from = 0;

    bool operator==(const DayPhase&) const = default;
};

/// The period must be positive, and there must be a key.
struct DayClockOptions {
    Milliseconds period{0};
    Milliseconds offset{0};
    std::vector<DayKey> keys;
    std::vector<DayPhase> phases;

    bool operator==(const DayClockOptions&) const = default;
};

struct DayState {
    double phase = 0.5;
    Rgb color = 0xFFFFFF;
    double alpha = 0;
    double night = 0; ///< 0 by day, and 1 at the darkest key.

    bool operator==(const DayState&) const = default;
};

class DayClock {
public:
    explicit DayClock(DayClockOptions options);

    /// With the keys and phases in order of time.
    const DayClockOptions& options() const { return m_options; }
    DayState at(Instant time) const;
    DayState atPhase(double phase) const;
    /// The name of the part of the day, or nothing if the clock names none.
    std::string_view idAt(double phase) const;
    /// The first time from `earliest` on at which a day begins, plus `phase` of that day.
    Instant timeOf(double phase, Instant earliest) const;
    /// Freezes the clock at a phase, or lets it run.
    void hold(std::optional<double> phase);

private:
    DayClockOptions m_options;
    double m_darkest = 0.01;
    std::optional<double> m_held;
};

/// The clock's colour, pulled towards a place's own as the night deepens.
Rgb tintNight(const DayState& day, std::optional<Rgb> tint, double share = 0.6);

/// `HH:MM`, cut off rather than rounded.
std::string phaseText(double phase);

} // namespace welkin::ambient
