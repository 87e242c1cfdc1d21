#pragma once

#include "model/base/text/Colours.h"
#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/tree/Literal.h"

/// From a tree of literals to the engine's objects. Each fails at the first value that is missing, wrong or unfixed.
namespace welkin::ambient {

Result<DayClockOptions> readClock(const Literal& value);
/// The offset, which is often left to the running game, has no bearing on a clock's keys.
Literal withoutUnfixedOffset(Literal clock);
/// With `onlyPlace`, no other place's list is read, so none can stand in the way.
Result<WeatherTable> readTable(const Literal& value, std::optional<std::string_view> onlyPlace = std::nullopt);
Result<Grade> readGrade(const Literal& value);

Diagnostic noSuchPlace(const WeatherTable& table, std::string_view place);

} // namespace welkin::ambient
