#include "model/maszyna/events/ChangePreview.h"

#include "model/maszyna/events/WeatherCells.h"

namespace welkin::scenery {
namespace {

WeatherCells cellsBefore(std::size_t run, const DocumentContents& contents, Reading reading) {
    const std::vector<EventRun>& runs = eventRunsOf(contents);
    EventPlayer player(contents, reading);
    std::size_t end = std::min(run, runs.size());
    while (end < runs.size() && runs[end].sharesFrame) --end;
    while (player.nextRun() < end) player.playFrame();
    WeatherCells cells = player.cells();
    if (end > 0) cells.advance(end < runs.size() ? runs[end].time - runs[end - 1].time : cells.run().remaining());
    return cells;
}

} // namespace

ChangePreviewState previewChange(const ChangePreview& changePreview, const DocumentContents& contents,
                                 Reading reading) {
    const WeatherChange& change = changePreview.change;
    WeatherCells cells = cellsBefore(changePreview.runsBefore, contents, reading);
    Conditions before = cells.run().target();
    cells.write({.text = change.text, .seconds = change.seconds, .adds = change.adds});
    CellReading cell = cells.update();
    const Seconds duration = cell.target ? cells.run().remaining() : Seconds(0);
    cells.advance(duration * std::min(changePreview.progress, changePreview.takeoverAt));
    if (changePreview.progress >= changePreview.takeoverAt) {
        cells.write({.overcast = change.overcast, .fogRange = change.fogRange, .adds = change.adds});
        cells.update();
        // At the end, a step that rounding cannot leave short of it.
        cells.advance(duration * (changePreview.progress < 1 ? changePreview.progress - changePreview.takeoverAt : 1));
    }
    return {std::move(before), cells.run(), duration, std::move(cell.diagnostics)};
}

} // namespace welkin::scenery
