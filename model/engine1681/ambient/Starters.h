#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/WeatherTable.h"

#include <QString>

/// Days and climates to start a game from. Their colours and weights are chosen by eye.
namespace welkin::ambient {

template <typename Value>
struct Starter {
    QString name;
    QString about;
    Value value;
};

// In the user's language.
std::vector<Starter<DayClockOptions>> starterDays();
std::vector<Starter<WeatherTable>> starterClimates();

} // namespace welkin::ambient
