#pragma once

#include "model/engine1681/pixel/PixelMoment.h"

namespace welkin::test {

/// A night on which every effect shows at once, the day's creatures included.
inline ambient::PixelMoment busyMoment(const std::string& weatherKind) {
    ambient::PixelMoment moment{.time = Instant(Milliseconds(1'800'000'123'456)),
                                .day = {0.95, 0x0A1030, 0.52, 1},
                                .weatherKind = weatherKind,
                                .weatherIntensity = 1,
                                .grade = {{0x6A8A5A, 0.06, 0.12}},
                                .health = 0.1};
    moment.effects.birds.maxNight = 2;
    moment.effects.butterflies.maxNight = 2;
    return moment;
}

} // namespace welkin::test
