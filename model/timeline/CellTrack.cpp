#include "model/timeline/CellTrack.h"

#include "model/ambient/KindLook.h"
#include "model/formats/scenery/Rehearsal.h"
#include "model/sky/Blend.h"

namespace welkin {

CellTrack::CellTrack(const Project& project, Reading reading, Instant start)
    : m_first(project.sky(reading).conditions), m_reading(reading), m_air(project.air()) {
    std::vector<WeatherEvent> events = project.events;
    for (WeatherEvent& event : events) event.delay = std::min<Seconds>(abs(event.delay), farthestTime);
    std::ranges::stable_sort(events, {}, &WeatherEvent::delay);
    Project soFar{.meant = {m_first}, .asGame = {m_first}, .atmo = project.atmo};
    std::optional<float> seconds;
    m_turns.reserve(events.size());
    for (WeatherEvent& event : events) {
        // The cell keeps its value until an event gives another.
        seconds = event.change.seconds = event.change.seconds ? event.change.seconds : seconds;
        const scenery::RehearsalState end = scenery::rehearse({.change = event.change, .progress = 1}, soFar, reading);
        const Instant time = start + event.delay;
        m_turns.push_back(
            {time, end.duration, event.name.toStdString(), CellTrack::conditionsAt(time), end.run.present()});
        soFar.meant.conditions = soFar.asGame.conditions = end.run.present();
        soFar.atmo.reset();
    }
}

std::vector<CellTrack::Turn>::const_iterator CellTrack::turnAfter(Instant time) const {
    return std::ranges::upper_bound(m_turns, time, {}, &Turn::time);
}

Conditions CellTrack::conditionsAt(Instant time) const {
    const auto next = turnAfter(time);
    if (next == m_turns.begin()) return m_first;
    const Turn& turn = next[-1];
    if (time >= turn.time + turn.duration) return turn.to;
    return blend(turn.from, turn.to, static_cast<Fraction>((time - turn.time) / turn.duration), m_reading);
}

ambient::Weather CellTrack::at(Instant time) const {
    return ambient::weatherOf(conditionsAt(time), m_air);
}

std::string_view CellTrack::labelAt(Instant time) const {
    const auto next = turnAfter(time);
    return next == m_turns.begin() ? std::string_view() : next[-1].name;
}

WholeInstant CellTrack::nextProbe(WholeInstant time) const {
    constexpr int probesAChange = 64;
    const auto next = turnAfter(time);
    Instant probe = next == m_turns.end() ? Instant(farthestTime) : next->time - oneMillisecond;
    if (next != m_turns.begin() && time < next[-1].time + next[-1].duration)
        probe = std::min<Instant>(probe, time + next[-1].duration / probesAChange);
    return next == m_turns.end() && probe >= Instant(farthestTime) ? WholeInstant::max() : wholeInstant(probe);
}

std::vector<ambient::Weather> CellTrack::kinds() const {
    std::vector<ambient::Weather> found{ambient::weatherOf(m_first, m_air)};
    if (m_turns.empty()) return found;
    const WholeInstant last = wholeInstant(m_turns.back().time + m_turns.back().duration) + oneMillisecond;
    for (WholeInstant time = wholeInstant(m_turns.front().time);;
         time = std::clamp(nextProbe(time), time + oneMillisecond, last)) {
        const ambient::Weather weather = at(time);
        const auto known = std::ranges::find(found, weather.kind, &ambient::Weather::kind);
        if (known == found.end())
            found.push_back(weather);
        else
            known->intensity = std::max(known->intensity, weather.intensity);
        if (time >= last) return found;
    }
}

} // namespace welkin
