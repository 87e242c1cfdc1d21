#include "model/formats/scenery/Rehearsal.h"

#include "model/formats/scenery/WeatherCells.h"

namespace welkin::scenery {
namespace {

WeatherCells cellsBefore(std::size_t run, const Project& project, Reading reading) {
    const std::vector<EventRun>& runs = project.eventRuns;
    EventPlayer player(project, reading);
    std::size_t end = std::min(run, runs.size());
    while (end < runs.size() && runs[end].sharesFrame) --end;
    while (player.nextRun() < end) player.playFrame();
    WeatherCells cells = player.cells();
    if (end > 0) cells.advance(end < runs.size() ? runs[end].time - runs[end - 1].time : cells.run().remaining());
    return cells;
}

} // namespace

RehearsalState rehearse(const Rehearsal& rehearsal, const Project& project, Reading reading) {
    const WeatherChange& change = rehearsal.change;
    WeatherCells cells = cellsBefore(rehearsal.runsBefore, project, reading);
    Conditions before = cells.run().target();
    cells.write({.text = change.text, .seconds = change.seconds, .adds = change.adds});
    CellReading cell = cells.update();
    const Seconds duration = cell.target ? cells.run().remaining() : Seconds(0);
    cells.advance(duration * std::min(rehearsal.progress, rehearsal.takeoverAt));
    if (rehearsal.progress >= rehearsal.takeoverAt) {
        cells.write({.overcast = change.overcast, .fogRange = change.fogRange, .adds = change.adds});
        cells.update();
        // At the end, a step that rounding cannot leave short of it.
        cells.advance(duration * (rehearsal.progress < 1 ? rehearsal.progress - rehearsal.takeoverAt : 1));
    }
    return {std::move(before), cells.run(), duration, std::move(cell.diagnostics)};
}

} // namespace welkin::scenery
