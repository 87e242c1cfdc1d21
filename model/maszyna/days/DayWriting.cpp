#include "model/maszyna/days/DayWriting.h"

namespace welkin::scenery {

Result<std::size_t> writeDay(Document& document, const DayPlan& plan, TimedKeys existing) {
    std::vector<NewKey> keys;
    keys.reserve(plan.keys.size());
    for (const DayPlan::Key& key : plan.keys) keys.push_back({key.time, key.length, std::nullopt, key.weather});
    // The report takes the place of the entries that it covers. Entries then give what it takes over from earlier ones.
    const SkyEdit writeOpening = [&](SkyTarget& target) {
        return target.setReport(plan.opening->text()).and_then([&] { return target.setWeather(plan.startWeather); });
    };
    const bool hasOpening = plan.opening && plan.opening->report().understood;
    return writeStory(document, hasOpening ? writeOpening : SkyEdit(), std::move(keys), existing);
}

} // namespace welkin::scenery
