#include "model/viewing/timeline/TimeWindow.h"

#include "model/viewing/timeline/TimeText.h"

#include <QDate>
#include <QLocale>

namespace welkin {
namespace {

Seconds roundStepOver(Seconds least) {
    constexpr std::array steps{1,    2,    5,    10,    15,    30,    60,    120,    300,    600,    900,
                               1800, 3600, 7200, 10800, 21600, 43200, 86400, 172800, 604800, 1209600};
    const auto found = std::ranges::lower_bound(steps, least.count(), {}, [](int step) { return double(step); });
    return Seconds(found == steps.end() ? steps.back() : *found);
}

QString markLabel(Seconds hour, Seconds step) {
    return hourText(hour).left(step < std::chrono::minutes(1) ? 8 : 5);
}

} // namespace

TimeWindow TimeWindow::dayAround(const Daylight& daylight, Instant time) {
    const TimeWindow day{daylight.atHour(Seconds(0), time), daylight.dayLength()};
    return day.span < narrowest || day.span > widest ? day.zoomed(1, time) : day;
}

TimeWindow TimeWindow::overStory(Instant start, Seconds length) {
    constexpr Seconds firstHours = std::chrono::hours(6);
    constexpr Seconds shortest = std::chrono::hours(1);
    constexpr double shareBefore = 0.04;
    constexpr double shareOfStory = 0.8;
    const Seconds wanted = length > Seconds(0) ? std::max(length / shareOfStory, shortest) : firstHours;
    const Milliseconds span = std::min<Milliseconds>(wanted, widest);
    return {start - span * shareBefore, span};
}

TimeWindow TimeWindow::zoomed(double factor, Instant pivot) const {
    const Milliseconds wanted = std::clamp(span * factor, narrowest, widest);
    return {pivot - wanted * shareOf(pivot), wanted};
}

TimeWindow TimeWindow::turnedTo(const Daylight& daylight, Instant time) const {
    const double pages = std::floor(shareOf(time));
    if (pages == 0) return *this;
    return span == daylight.dayLength() ? dayAround(daylight, time) : TimeWindow{timeAt(pages), span};
}

TimeWindow TimeWindow::slidTo(Instant time) const {
    const double share = shareOf(time);
    if (share >= 0 && share < 1) return *this;
    return {time - span * (share < 0 ? 0.25 : 0.75), span};
}

Milliseconds TimeWindow::step(const Daylight& daylight, int count) const {
    const double pace = wholeDay / daylight.dayLength();
    const Seconds inWorld = roundStepOver(span * pace / std::max(count, 1));
    return inWorld / pace;
}

Instant TimeWindow::snapped(const Daylight& daylight, Instant time, int count) const {
    const Seconds unit = step(daylight, count) * (wholeDay / daylight.dayLength());
    if (unit >= wholeDay || step(daylight, count) > 4 * span / count) return time;
    return daylight.atHour(unit * std::round(daylight.hourAt(time) / unit), time);
}

std::vector<TimeWindow::Mark> TimeWindow::marks(const Daylight& daylight, int count) const {
    std::vector<Mark> found;
    const auto isShown = [&](Instant time) { return time >= begin && time <= begin + span; };
    const Seconds inWorld = roundStepOver(span * (wholeDay / daylight.dayLength()) / std::max(count, 1));
    if (daylight.clock() && inWorld < wholeDay) {
        const Milliseconds apart = daylight.dayLength() * (inWorld / wholeDay);
        const Instant midnight = daylight.atHour(Seconds(0), begin);
        for (auto index = static_cast<std::int64_t>(std::ceil((begin - midnight) / apart)); std::ssize(found) <= count;
             ++index) {
            const Seconds hour = wrappedToDay(inWorld * index);
            if (!isShown(midnight + apart * index)) break;
            found.push_back({midnight + apart * index, markLabel(hour, inWorld), hour == Seconds(0)});
        }
        return found;
    }
    const Zone zone = daylight.clock() ? Zone(Seconds(0)) : daylight.zone();
    const Seconds apart = roundStepOver(span / std::max(count, 1));
    const auto first = static_cast<std::int64_t>(std::floor(zone.toLocal(begin).time_since_epoch() / apart));
    for (std::int64_t index = first; index <= first + span / apart + 2; ++index) {
        const LocalTime local(apart * index);
        const bool startsDay = timeOfDay(local) == Seconds(0);
        const QString time =
            markLabel(timeOfDay(local), apart) + (daylight.clock() ? QStringLiteral(" UTC") : QString());
        if (isShown(zone.toInstant(local)))
            found.push_back({zone.toInstant(local),
                             startsDay ? QLocale().toString(qtDateOf(dateOf(local)), u"d MMM") : time, startsDay});
    }
    return found;
}

} // namespace welkin
