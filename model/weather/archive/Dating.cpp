#include "model/weather/archive/Dating.h"

#include <algorithm>

// First the reports are placed in months relative to each other. Then the one whose day is nearest to the known date
// ties them all to the calendar.
namespace welkin::archive {
namespace {

using metar::DayTime;
using std::chrono::months;
using std::chrono::year_month;
using std::chrono::year_month_day;

constexpr int longestMonth = 31;
constexpr int shortestMonth = 28;

int dayOf(year_month_day date) {
    return static_cast<int>(static_cast<unsigned>(date.day()));
}

/// 1 if `to` follows `from` closely over a month's end, and -1 if it precedes it so.
int monthsCrossed(int from, int to) {
    constexpr int leastJump = 26;
    if (from - to >= leastJump) return 1;
    return to - from >= leastJump ? -1 : 0;
}

/// For reports that follow each other, forwards or backwards, through any number of months.
std::optional<std::vector<months>> monthsInSequence(std::span<const DayTime> times) {
    constexpr int longestStep = 5;
    std::vector<months> result{months(0)};
    for (std::size_t index = 1; index < times.size(); ++index) {
        const int crossed = monthsCrossed(times[index - 1].day, times[index].day);
        if (crossed == 0 && std::abs(times[index].day - times[index - 1].day) > longestStep) return std::nullopt;
        result.push_back(result.back() + months(crossed));
    }
    return result;
}

/// In any other order, they cross a month's end if half a month lies between two of their days.
std::vector<months> relativeMonths(std::span<const DayTime> times) {
    if (auto sequence = monthsInSequence(times)) return std::move(*sequence);
    std::vector<int> days(times.size());
    std::ranges::transform(times, days.begin(), &DayTime::day);
    std::ranges::sort(days);
    const auto gap = std::ranges::adjacent_find(days, [](int one, int next) { return next - one > longestMonth / 2; });
    const int lastOfNextMonth = gap == days.end() ? 0 : *gap;
    std::vector<months> result(times.size());
    std::ranges::transform(times, result.begin(),
                           [=](const DayTime& time) { return months(time.day <= lastOfNextMonth ? 1 : 0); });
    return result;
}

Instants instantsOf(std::span<const DayTime> times, const std::vector<months>& relative, year_month base) {
    Instants instants(times.size());
    for (std::size_t index = 0; index < times.size(); ++index)
        instants[index] = times[index].in(base + relative[index]);
    return instants;
}

/// Whether no day is missing where the reports go from a month's last days to the next one's first.
bool isSeamless(std::span<const DayTime> times, const std::vector<months>& relative, year_month base) {
    const months firstMonth = std::ranges::min(relative);
    int lastDay = 0;
    bool goesOn = false;
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (relative[index] == firstMonth) lastDay = std::max(lastDay, times[index].day);
        goesOn |= relative[index] == firstMonth + months(1) && times[index].day == 1;
    }
    return !goesOn || lastDay < shortestMonth || lastDay == dayOf((base + firstMonth) / std::chrono::last);
}

} // namespace

Instants datedBy(const DateLine& line, std::span<const DayTime> times) {
    const std::vector<months> relative = relativeMonths(times);
    year_month base{};
    int leastDistance = longestMonth;
    for (const year_month_day date : line.dates) {
        for (std::size_t index = 0; index < times.size(); ++index) {
            const int crossed = monthsCrossed(dayOf(date), times[index].day);
            const int distance = std::abs(times[index].day + crossed * longestMonth - dayOf(date));
            if (distance >= leastDistance) continue;
            leastDistance = distance;
            base = date.year() / date.month() + months(crossed) - relative[index];
        }
    }
    return instantsOf(times, relative, base);
}

Instants datedAround(year_month_day date, std::span<const DayTime> times) {
    const std::vector<months> relative = relativeMonths(times);
    const auto nearest =
        std::ranges::min_element(times, {}, [=](const DayTime& time) { return std::abs(time.day - dayOf(date)); });
    const year_month base = date.year() / date.month() - relative[nearest - times.begin()];
    for (const bool hasToBeSeamless : {true, false}) {
        for (const int step : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, 6}) {
            Instants instants = instantsOf(times, relative, base + months(step));
            const bool allExist = std::ranges::all_of(instants, [](const auto& each) { return each.has_value(); });
            if (allExist && (!hasToBeSeamless || isSeamless(times, relative, base + months(step)))) return instants;
        }
    }
    return instantsOf(times, relative, base);
}

} // namespace welkin::archive
