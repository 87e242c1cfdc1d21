#include "model/formats/scenery/Rehearsal.h"

#include "model/formats/scenery/CellText.h"

namespace welkin::scenery {
namespace {

/// `cellValue` is the cell's first value, which stays until a change gives another.
void startText(const WeatherChange& change, Seconds& cellValue, Reading reading, RehearsalState& state) {
    if (change.seconds) cellValue = Seconds(*change.seconds);
    state.duration = {};
    state.diagnostics.clear();
    if (!change.text) return;
    CellReading cell = readCell(*change.text, state.run.target(), reading);
    state.duration = cell.duration(cellValue);
    state.diagnostics = std::move(cell.diagnostics);
    if (cell.target) state.run.changeTo(*cell.target, state.duration);
}

void setLegacy(const WeatherChange& change, WeatherRun& run) {
    if (change.overcast) run.setOvercast(overcastRange.clamp(*change.overcast));
    if (change.fogRange) run.setFogRange(fogRangeRange.clamp(*change.fogRange));
}

} // namespace

RehearsalState rehearse(const Rehearsal& rehearsal, const Project& project, Reading reading) {
    RehearsalState state{.run = WeatherRun(project.sky(reading).conditions, project.legacy(), reading)};
    Seconds cellValue(0);
    for (const WeatherChange& change : rehearsal.earlier) {
        startText(change, cellValue, reading, state);
        setLegacy(change, state.run);
        state.run.advance(state.duration);
    }
    state.before = state.run.present();
    startText(rehearsal.change, cellValue, reading, state);
    state.run.advance(state.duration * std::min(rehearsal.progress, rehearsal.takeoverAt));
    if (rehearsal.progress >= rehearsal.takeoverAt) {
        setLegacy(rehearsal.change, state.run);
        // At the end, a step that rounding cannot leave short of it.
        state.run.advance(state.duration * (rehearsal.progress < 1 ? rehearsal.progress - rehearsal.takeoverAt : 1));
    }
    return state;
}

} // namespace welkin::scenery
