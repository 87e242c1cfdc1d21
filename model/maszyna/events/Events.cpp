#include "model/maszyna/events/Events.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/text/FreeName.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/Scenery.h"
#include "model/maszyna/events/CellText.h"
#include "model/maszyna/events/EventWords.h"

#include <QSet>

namespace welkin::scenery {
namespace {

/// TEXT VALUE VALUE
std::array<std::string, 3> valueWords(const WeatherChange& change, const Conditions& before) {
    const auto word = [](std::optional<float> value) { return value ? numberText(*value) : "*"; };
    if (change.cell == WeatherChange::Cell::Legacy) return {"*", word(change.overcast), word(change.fogRange)};
    return {change.text ? cellWord(readCell(*change.text, before, Reading::Meant).repaired) : "*", word(change.seconds),
            "*"};
}

std::string newEventName(std::string_view stem, const DocumentContents& contents, Seconds time) {
    QSet<QString> taken;
    for (const WeatherEvent& each : eventsOf(contents)) taken.insert(each.name.toLower());
    // The hour makes it unlike the names of the scenery's other events.
    const Seconds clock = wrappedToDay(contents.start.timeOfDay.value_or(Seconds(0)) + time);
    std::string name = std::string(stem) + clockText(clock).erase(2, 1);
    if (const long second = std::lround(clock.count()) % 60; second > 0) name += padded(second, 2);
    const auto isTaken = [&](const std::string& each) { return taken.contains(fromUtf8(each)); };
    return isTaken(name) ? freeName(name + "_new", isTaken) : name;
}

/// A negative delay has the game queue an event by itself.
std::string eventLine(std::string_view name, Seconds time, const WeatherChange& change, const Conditions& before) {
    const std::string_view cell = change.cell == WeatherChange::Cell::Legacy ? event::legacyCell : event::metarCell;
    return "event " + std::string(name) + (change.adds ? " addvalues -" : " updatevalues -") +
           javaScriptText(time.count()) + ' ' + std::string(cell) + ' ' + ascii::join(valueWords(change, before), " ") +
           " endevent\n";
}

} // namespace

Seconds freeEventTime(const DocumentContents& contents, Seconds wanted) {
    Seconds time(std::max(std::round(wanted.count()), 1.));
    while (std::ranges::binary_search(eventRunsOf(contents), time, {}, &EventRun::time)) time += Seconds(1);
    return time;
}

std::string eventLines(const ChangePreview& changePreview, const DocumentContents& contents, Seconds time) {
    const ChangePreviewState state = previewChange(changePreview, contents, Reading::Meant);
    WeatherChange change = changePreview.change;
    time = freeEventTime(contents, time);
    std::string lines;
    if (change.text) {
        change.cell = WeatherChange::Cell::Metar;
        lines = eventLine(newEventName("weather_", contents, time), time, change, state.before);
        time = freeEventTime(contents, time + std::max<Seconds>(state.duration * changePreview.takeoverAt, Seconds(1)));
    }
    if (change.overcast || change.fogRange) {
        change.cell = WeatherChange::Cell::Legacy;
        lines += eventLine(newEventName("takeover_", contents, time), time, change, state.before);
    }
    return lines;
}

Outcome setEvent(Document& document, std::size_t index, const WeatherChange& change) {
    auto& scenery = dynamic_cast<Scenery&>(document);
    const DocumentContents& contents = scenery.contents();
    const Tokens words = scenery.blocksOf(Block::Kind::Event).at(index)->words;
    const WeatherChange& old = eventsOf(contents).at(index).change;
    const Conditions before =
        previewChange({.runsBefore = eventsOf(contents)[index].firstRun.value_or(0)}, contents, Reading::Meant).before;
    if (change.text && !readCell(*change.text, before, Reading::Meant).target)
        return refuse(EventCode::CellRefused, {excerptOf(*change.text)});
    if (change.text && std::ranges::any_of(*change.text, [](char byte) { return byte & 0x80; }))
        return refuse(EditCode::CannotEncode, {"ASCII", excerptOf(*change.text)});

    const auto wanted = valueWords(change, before);
    const bool isLegacy = old.cell == WeatherChange::Cell::Legacy;
    const std::array changed{change.text != old.text,
                             isLegacy ? change.overcast != old.overcast : change.seconds != old.seconds,
                             change.fogRange != old.fogRange};
    Edit edit;
    for (std::size_t value = 0; value < wanted.size(); ++value) {
        const Token& word = words[event::textWord + value];
        if (!changed.at(value)) continue;
        if (!scenery.isPatchable(word))
            return refuse(EditCode::LockedInclude, {scenery.sources()[word.span.file].path}, word.span);
        edit.push_back({word.span, wanted.at(value)});
    }
    const std::size_t count = eventsOf(contents).size();
    if (scenery.applyIf(edit, [&](const DocumentContents& after) { return eventsOf(after).size() == count; }))
        return {};
    return refuse(EditCode::EditMissed, {"event"});
}

} // namespace welkin::scenery
