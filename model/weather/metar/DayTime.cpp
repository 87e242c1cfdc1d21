#include "model/weather/metar/DayTime.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"

namespace welkin::metar {

std::optional<Instant> DayTime::in(std::chrono::year_month month) const {
    const std::chrono::year_month_day date = month / day;
    if (!date.ok()) return std::nullopt;
    return std::chrono::sys_days(date) + timeOfDay;
}

Instant DayTime::nearestTo(Instant time) const {
    using namespace std::chrono;
    const year_month_day date(floor<days>(time));
    // Of three months in a row, one has 31 days.
    std::optional<Instant> nearest;
    for (const int step : {-1, 0, 1}) {
        const std::optional<Instant> candidate = in(date.year() / date.month() + months(step));
        if (candidate && (!nearest || abs(*candidate - time) < abs(*nearest - time))) nearest = candidate;
    }
    return *nearest;
}

std::optional<DayTime> readDayTime(std::string_view digits) {
    if ((digits.size() != 4 && digits.size() != 6) || !ascii::allDigits(digits)) return std::nullopt;
    const auto figureAt = [=](std::size_t at) { return static_cast<int>(leadingNumber(digits.substr(at, 2))); };
    const DayTime time{figureAt(0), std::chrono::hours(figureAt(2)) + std::chrono::minutes(figureAt(4))};
    if (time.day < 1 || time.day > 31 || figureAt(4) > 59 || time.timeOfDay > std::chrono::days(1)) return std::nullopt;
    return time;
}

} // namespace welkin::metar
