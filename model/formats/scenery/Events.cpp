#include "model/formats/scenery/Events.h"

#include "model/checks/codes/EditCodes.h"
#include "model/checks/codes/EventCodes.h"
#include "model/checks/codes/ReportCodes.h"
#include "model/formats/scenery/CellText.h"
#include "model/formats/scenery/Lexer.h"
#include "model/formats/scenery/Scenery.h"
#include "model/text/Numbers.h"

namespace welkin::scenery {
namespace {

// event NAME updatevalues DELAY CELL TEXT VALUE VALUE
constexpr std::size_t delayWord = 2;
constexpr std::size_t cellNameWord = 3;
constexpr std::size_t textWord = 4;

std::optional<float> eventValue(const Token& word, const Complaints& complaints) {
    return word.text == "*" ? std::nullopt : std::optional(complaints.numberIn(word));
}

void checkCellText(const Token& word, const WeatherChange& change, const Conditions& start,
                   const Complaints& complaints) {
    if (word.cutByComment) complaints.add({ReportCode::CutByComment, word.span});
    const CellReading reading = readCell(word.text, start, Reading::Meant);
    for (Diagnostic diagnostic : reading.diagnostics) {
        if (diagnostic.code == EventCode::SkyEmptiesMidway && !reading.transition && change.seconds == 0) continue;
        diagnostic.span = word.span;
        if (reading.repaired != word.text && !word.substituted && isRepair(diagnostic.code))
            diagnostic.fix = {{word.span, cellWord(reading.repaired)}};
        complaints.add(std::move(diagnostic));
    }
}

/// TEXT VALUE VALUE
std::array<std::string, 3> valueWords(const WeatherChange& change, const Conditions& before) {
    const auto word = [](std::optional<float> value) { return value ? numberText(*value) : "*"; };
    if (change.cell == WeatherChange::Cell::Legacy) return {"*", word(change.overcast), word(change.fogRange)};
    return {change.text ? cellWord(readCell(*change.text, before, Reading::Meant).repaired) : "*", word(change.seconds),
            "*"};
}

} // namespace

WeatherEvent readEvent(const Block& block, const Conditions& start, const Complaints& complaints) {
    const Tokens& words = block.words;
    WeatherChange change;
    if (words[cellNameWord].is("__simulation.weather")) {
        change = {.cell = WeatherChange::Cell::Legacy,
                  .overcast = eventValue(words[textWord + 1], complaints),
                  .fogRange = eventValue(words[textWord + 2], complaints)};
    } else {
        change.seconds = eventValue(words[textWord + 1], complaints);
        if (words[textWord].text != "*") {
            change.text = words[textWord].text;
            checkCellText(words[textWord], change, start, complaints);
        }
    }
    return {complaints.excerpt(words[0].text, words[0].span.file), Seconds(leadingNumber(words[delayWord].text)),
            change, block.opener.span.through(words.back().span)};
}

std::string eventLine(std::string_view name, const WeatherChange& change, const Conditions& before) {
    const char* cell = change.cell == WeatherChange::Cell::Legacy ? "__simulation.weather " : "__simulation.metar ";
    return "event " + asWord(name) + " updatevalues 0 " + cell + ascii::join(valueWords(change, before), " ") +
           " endevent";
}

Outcome setEvent(Scenery& scenery, std::size_t index, const WeatherChange& change) {
    const Project& project = scenery.project();
    const Tokens words = scenery.blocksOf(Block::Kind::Event).at(index)->words;
    const WeatherChange& old = project.events.at(index).change;
    const Conditions start = project.meant.conditions;
    if (change.text && !readCell(*change.text, start, Reading::Meant).target)
        return refuse(EventCode::CellRefused, {excerptOf(*change.text)});
    if (change.text && std::ranges::any_of(*change.text, [](char byte) { return byte & 0x80; }))
        return refuse(EditCode::CannotEncode, {"ASCII", excerptOf(*change.text)});

    const auto wanted = valueWords(change, start);
    const bool isLegacy = old.cell == WeatherChange::Cell::Legacy;
    const std::array changed{change.text != old.text,
                             isLegacy ? change.overcast != old.overcast : change.seconds != old.seconds,
                             change.fogRange != old.fogRange};
    Edit edit;
    for (std::size_t value = 0; value < wanted.size(); ++value) {
        const Token& word = words[textWord + value];
        if (!changed.at(value)) continue;
        if (!scenery.isPatchable(word))
            return refuse(EditCode::LockedInclude, {scenery.sources()[word.span.file].path}, word.span);
        edit.push_back({word.span, wanted.at(value)});
    }
    const std::size_t count = project.events.size();
    if (scenery.applyIf(edit, [&](const Project& after) { return after.events.size() == count; })) return {};
    return refuse(EditCode::EditMissed, {"event"});
}

} // namespace welkin::scenery
