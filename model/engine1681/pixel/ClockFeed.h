#pragma once

#include "model/base/Arithmetic.h"
#include "model/engine1681/ambient/DayClock.h"

namespace welkin::ambient {

/// A colour and a strength that a game makes of its clock, as in `{ color: day.color, alpha: day.night * 0.8 }`.
struct ClockFeed {
    std::optional<Rgb> color; ///< Nothing means the clock's.
    // The strength is the sum of these three parts.
    double constant = 0;
    double perAlpha = 0;
    double perNight = 0;

    Tint at(const DayState& day) const {
        return {color.value_or(day.color), saturate(constant + perAlpha * day.alpha + perNight * day.night)};
    }
    bool operator==(const ClockFeed&) const = default;
};

} // namespace welkin::ambient
