#include "model/maszyna/realday/RealDayWriting.h"

#include "model/maszyna/Scenery.h"
#include "model/maszyna/SceneryFormat.h"

namespace welkin::scenery {

Result<std::size_t> writeDay(Document& document, const RealDayPlan& plan, TimedKeys existing,
                             const ParsedCellCache& prepared) {
    if (const Scenery* scenery = sceneryOf(document)) scenery->parsedCells().add(prepared);
    std::vector<NewKey> keys;
    keys.reserve(plan.keys.size());
    for (const RealDayPlan::Key& key : plan.keys) keys.push_back({key.time, key.length, std::nullopt, key.weather});
    // The report takes the place of the entries that it covers. Entries then give what it takes over from earlier ones.
    const SkyEdit writeOpening = [&](EditableSky& target) {
        const Outcome reported = plan.opening->report().understood ? target.setReport(plan.opening->text()) : Outcome();
        return reported.and_then([&] { return target.setWeather(plan.startWeather); });
    };
    return writeStory(document, plan.opening ? writeOpening : SkyEdit(), std::move(keys), existing);
}

ParsedCellCache prepareDay(const RealDayPlan& plan) {
    const Format format = sceneryFormat();
    Scenery scratch({format, {}, format.blank, {}});
    // If this is refused, so is the real one, which then says why.
    std::ignore =
        scratch.setWeather(plan.startWeather).and_then([&] { return writeDay(scratch, plan, TimedKeys::Refuse); });
    return scratch.parsedCells();
}

} // namespace welkin::scenery
