#include "model/open77/authority/Time.h"

#include "model/base/text/Numbers.h"
#include "model/weather/Calendar.h"

#include <cmath>
#include <random>

namespace welkin::authority {

Random seededRandom(std::uint64_t seed) {
    return [engine = std::mt19937_64(seed)]() mutable { return static_cast<double>(engine() >> 11) * 0x1p-53; };
}

ClockFace ClockFace::of(Seconds timeOfDay) {
    const int seconds = static_cast<int>(wrappedToDay(timeOfDay).count());
    return {seconds / 3600 % 24, seconds / 60 % 60, seconds % 60};
}

std::string ClockFace::text() const {
    return padded(hour, 2) + ':' + padded(minute, 2) + ':' + padded(second, 2);
}

Seconds shortWay(Seconds from, Seconds to) {
    const Seconds forwards = wrappedToDay(to - from);
    return forwards > wholeDay / 2 ? forwards - wholeDay : forwards;
}

Beat::Beat(Instant start, Milliseconds interval) : m_last(start), m_interval(std::max(interval, Milliseconds(1))) {}

bool Beat::takeIfDue(Instant now) {
    if (now < next()) return false;
    m_last += m_interval * std::max(1.0, std::floor((now - m_last) / m_interval));
    return true;
}

} // namespace welkin::authority
