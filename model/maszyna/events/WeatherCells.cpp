#include "model/maszyna/events/WeatherCells.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/maszyna/Atmo.h"
#include "model/maszyna/events/Traces.h"
#include "model/weather/Blend.h"
#include "model/weather/metar/ReportWeather.h"

namespace welkin::scenery {
namespace {

bool skyEmpties(const Conditions& from, const Conditions& to) {
    if (haveSameGenera(from.clouds, to.clouds)) return false;
    const bool bothHaveClouds = !from.clouds.empty() && !to.clouds.empty();
    return blendsDiffer(from, to) || (bothHaveClouds && blend(from, to, 0.5F, ReadingMode::AsGame).clouds.empty());
}

} // namespace

WeatherCells::WeatherCells(const DocumentContents& contents, ReadingMode reading)
    : m_run(contents.sky(reading).conditions, legacyOfAtmo(contents), reading), m_reading(reading),
      m_air(contents.air()) {}

void WeatherCells::write(const WeatherChange& change, const ParsedCell* parsed) {
    if (change.text) m_parsed = change.adds ? nullptr : parsed;
    if (!change.adds) {
        if (change.text) m_text = change.text;
        if (change.seconds) m_seconds = Seconds(*change.seconds);
        if (change.overcast) m_overcast = change.overcast;
        if (change.fogRange) m_fogRange = change.fogRange;
        return;
    }
    // Between events the cells hold a report of the target, and the present legacy figures.
    if (change.text && !m_text) m_text = metar::writeReport(m_run.target(), m_air);
    if (change.text) *m_text += *change.text;
    if (change.seconds) m_seconds += Seconds(*change.seconds);
    if (change.overcast) m_overcast = m_overcast.value_or(m_run.legacy().overcast) + *change.overcast;
    if (change.fogRange) m_fogRange = m_fogRange.value_or(m_run.legacy().fogRange) + *change.fogRange;
}

CellReading WeatherCells::update() {
    CellReading cell;
    if (m_text)
        cell = m_parsed ? m_parsed->read(m_run.target(), m_reading, m_air)
                        : readCell(*m_text, m_run.target(), m_reading, m_air);
    if (cell.target) {
        const Seconds duration = cell.duration(m_seconds);
        if (duration > Seconds(0) && skyEmpties(m_run.present(), *cell.target))
            cell.diagnostics.push_back({EventCode::SkyEmptiesMidway});
        m_run.changeTo(*cell.target, duration);
    }
    if (m_overcast) m_run.setOvercast(overcastRange.clamp(*m_overcast));
    if (m_fogRange) m_run.setFogRange(fogRangeRange.clamp(*m_fogRange));
    if (m_overcast || m_fogRange) m_run.advance({});
    m_text.reset();
    m_overcast.reset();
    m_fogRange.reset();
    return cell;
}

std::optional<Seconds> EventPlayer::nextTime() const {
    if (m_nextRun == eventRunsOf(m_contents).size()) return std::nullopt;
    return eventRunsOf(m_contents)[m_nextRun].time;
}

CellReading EventPlayer::playFrame() {
    const std::vector<EventRun>& runs = eventRunsOf(m_contents);
    advanceTo(runs[m_nextRun].time);
    do {
        const std::size_t event = runs[m_nextRun].event;
        m_cells.write(eventsOf(m_contents)[event].change, textOf(m_contents, event));
        ++m_nextRun;
    } while (m_nextRun < runs.size() && runs[m_nextRun].sharesFrame);
    return m_cells.update();
}

void EventPlayer::playUntil(Seconds time) {
    while (nextTime() && *nextTime() <= time) playFrame();
    advanceTo(time);
}

void EventPlayer::advanceTo(Seconds time) {
    m_cells.advance(time - m_time);
    m_time = time;
}

} // namespace welkin::scenery
