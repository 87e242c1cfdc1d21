#pragma once

#include "model/maszyna/keys/WeatherKey.h"
#include "model/weather/Calendar.h"

#include <QCoreApplication>

namespace welkin {

/// How the window speaks of a scenery's keys.
class KeyWording {
    Q_DECLARE_TR_FUNCTIONS(KeyWording)

public:
    /// The clock, `time` after `start`: with seconds only if it has any, and with the day only past the first 24 hours.
    static QString clock(LocalTime start, Seconds time);
    /// When a change begins and ends, and how long that is.
    static QString change(LocalTime start, Seconds reached, Seconds length);
    static QString length(Seconds length);
    /// What sets off a key that has no time, in a few words.
    static QString cause(const scenery::WeatherKey& key);
    /// When and why the game runs it, in whole sentences.
    static QString explanation(LocalTime start, const scenery::WeatherKey& key);
};

} // namespace welkin
