#include "model/viewing/timeline/CellTrack.h"

#include "model/engine1681/ambient/KindLook.h"
#include "model/maszyna/events/Traces.h"
#include "model/maszyna/keys/WeatherKey.h"

namespace welkin {

CellTrack::CellTrack(const DocumentContents& contents, ReadingMode reading, Instant start)
    : m_contents(contents), m_first(contents.sky(reading).conditions), m_start(start), m_player(m_contents, reading) {
    m_names.resize(scenery::eventsOf(contents).size());
    m_turns.reserve(m_names.size());
    for (const scenery::WeatherKey& key : scenery::keysOf(contents)) {
        m_names[key.event] = key.id.name.toStdString();
        for (const std::size_t step : key.steps) m_names[step] = m_names[key.event];
    }
}

const CellTrack::Turn* CellTrack::turnAt(Instant time) const {
    while (m_player.nextTime() && m_start + *m_player.nextTime() <= time) {
        m_player.playFrame();
        const EventRun& last = scenery::eventRunsOf(m_contents)[m_player.nextRun() - 1];
        m_turns.push_back({m_start + last.time, last.event, m_player.cells().run()});
    }
    const auto next = std::ranges::upper_bound(m_turns, time, {}, &Turn::time);
    return next == m_turns.begin() ? nullptr : &next[-1];
}

std::optional<Instant> CellTrack::nextRunAfter(Instant time) const {
    const auto timeOf = [this](const EventRun& run) { return Instant(m_start + run.time); };
    const auto next = std::ranges::upper_bound(scenery::eventRunsOf(m_contents), time, {}, timeOf);
    if (next == scenery::eventRunsOf(m_contents).end() || timeOf(*next) >= Instant(farthestTime)) return std::nullopt;
    return timeOf(*next);
}

Conditions CellTrack::conditionsAt(Instant time) const {
    const Turn* turn = turnAt(time);
    return turn ? scenery::withoutTraces(turn->run.after(time - turn->time)) : m_first;
}

ambient::Weather CellTrack::at(Instant time) const {
    return ambient::weatherOf(conditionsAt(time), m_contents.air());
}

std::string_view CellTrack::labelAt(Instant time) const {
    const Turn* turn = turnAt(time);
    return turn ? m_names[turn->event] : std::string_view();
}

WholeInstant CellTrack::nextProbe(WholeInstant time) const {
    constexpr int probesAChange = 64;
    return probeAfter(time, probesAChange);
}

WholeInstant CellTrack::nextWindProbe(WholeInstant time) const {
    constexpr int probesATurn = 4;
    const Turn* turn = turnAt(time);
    const bool windTurns = turn && turn->run.present().cloudWind != turn->run.target().cloudWind;
    return probeAfter(time, windTurns ? probesATurn : 1);
}

WholeInstant CellTrack::probeAfter(WholeInstant time, int parts) const {
    const std::optional<Instant> nextRun = nextRunAfter(time);
    Instant probe = nextRun ? *nextRun - oneMillisecond : Instant(farthestTime);
    if (const Turn* turn = turnAt(time); turn && time < turn->time + turn->run.remaining())
        probe = std::min<Instant>(probe, time + turn->run.remaining() / parts);
    return probe >= Instant(farthestTime) ? WholeInstant::max() : wholeInstant(probe);
}

std::optional<Milliseconds> CellTrack::extent() const {
    const auto hasRun = [](const WeatherEvent& event) { return event.firstRun.has_value(); };
    if (std::ranges::count_if(scenery::eventsOf(m_contents), hasRun) == std::ssize(scenery::eventRunsOf(m_contents)))
        return std::nullopt;
    return std::max(scenery::reachOfRepeats, scenery::eventRunsOf(m_contents).back().time);
}

std::vector<ambient::Weather> CellTrack::kinds() const {
    std::vector<ambient::Weather> found{ambient::weatherOf(m_first, m_contents.air())};
    for (WholeInstant time = wholeInstant(m_start); time != WholeInstant::max();
         time = std::max(nextProbe(time), time + oneMillisecond)) {
        const ambient::Weather weather = at(time);
        const auto known = std::ranges::find(found, weather.kind, &ambient::Weather::kind);
        if (known == found.end())
            found.push_back(weather);
        else
            known->intensity = std::max(known->intensity, weather.intensity);
    }
    return found;
}

} // namespace welkin
