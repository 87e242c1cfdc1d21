#include "model/maszyna/SettingsEdit.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/AtmoInStep.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/keys/KeyRewrite.h"
#include "model/section/Placement.h"
#include "model/section/SetByKey.h"

namespace welkin::scenery {
namespace {

bool isOwnWord(const Scenery& scenery, const std::optional<Token>& word) {
    return word && scenery.isPatchable(*word);
}

Edit planAtmo(const Scenery& scenery, const Atmo& present, const Atmo& wanted) {
    const Settings& settings = scenery.settings();
    const Block* block = scenery.lastOf(Block::Kind::Atmo);
    const std::array values{numberText(wanted.fogRange.low), numberText(wanted.fogRange.high),
                            numberText(wanted.overcast)};
    const std::array words{&settings.fogNear, &settings.fogFar, &settings.overcast};
    const std::array changed{wanted.fogRange.low != present.fogRange.low, wanted.fogRange.high != present.fogRange.high,
                             wanted.overcast != present.overcast};
    Edit edit;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::optional<Token>& word = *words.at(index);
        if (!changed.at(index)) continue;
        if (isOwnWord(scenery, word))
            edit.push_back({word->span, values.at(index)});
        else if (&word == &settings.overcast && block && block->words.size() == 8 &&
                 isOwnWord(scenery, block->words.back()))
            edit.push_back({block->words.back().span.back(), ' ' + values[2]});
        else // The colours are no longer used, but their places have to be filled.
            return {scenery.newStatement(Block::Kind::Atmo, "atmo 0.5 0.6 0.7 " + values[0] + ' ' + values[1] +
                                                                " 0.7 0.8 0.9 " + values[2] + " endatmo")};
    }
    return edit;
}

Patch configPatch(const Scenery& scenery, const std::optional<Token>& word, const std::string& key,
                  const std::string& value) {
    if (isOwnWord(scenery, word)) return {word->span, value};
    const Block* config = scenery.lastOf(Block::Kind::Config);
    if (config && isOwnWord(scenery, config->closer))
        return insertionAtEnd(scenery.sources(), *config, {key + ' ' + value});
    return scenery.newStatement(Block::Kind::Config, "config " + key + ' ' + value + " endconfig");
}

/// Whether the scenery would start at another time without its override.
bool startNeedsOverride(const Scenery& scenery) {
    const StartClock& clock = scenery.settings().clock;
    return clock.shiftAt(scenery.blocks().size()) != clock.offset();
}

/// The starters launch a copy without the override, so the start goes into `time`, and the override goes.
Edit planStartTime(const Scenery& scenery, Seconds timeOfDay) {
    const StartClock& clock = scenery.settings().clock;
    const auto text = [&](Seconds time) {
        const std::string padded = clockText(wrappedToDay(time));
        const bool padsHours = clock.timeWord() && clock.timeWord()->text.starts_with('0');
        return padded.substr(padded.starts_with('0') && !padsHours ? 1 : 0);
    };
    const std::string written = text(timeOfDay - clock.offset());
    const std::string statement = "time " + written + " endtime";
    Edit edit;
    bool isOverriddenInInclude = false;
    for (const auto& [key, value] : clock.overrides()) {
        if (scenery.isPatchable(key) && scenery.isPatchable(value))
            append(edit, removal(scenery.sources(), Tokens{key, value}));
        else
            isOverriddenInInclude = true;
    }
    if (isOwnWord(scenery, clock.timeWord()))
        edit.push_back({clock.timeWord()->span, written});
    else if (!isOverriddenInInclude)
        edit.push_back(scenery.newStatement(Block::Kind::Time, statement));
    if (isOverriddenInInclude) {
        // Only a later override beats that one, and only a `time` below it makes it count.
        const Block* time = scenery.lastOf(Block::Kind::Time);
        const std::size_t end = std::max(scenery.lastOf(Block::Kind::Config)->rootEnd, time ? time->rootEnd : 0);
        edit.push_back(statementAfter(scenery.sources(), end,
                                      "config scenario.time.override " + text(timeOfDay) + " endconfig " + statement));
    }
    return edit;
}

Outcome writeAtmo(Scenery& scenery, const Atmo& wanted) {
    const Atmo present = *atmoOf(scenery.contents());
    const auto checkChanged = [](std::string_view name, float from, float to, Range range) {
        return from == to ? Outcome() : checkValue(name, to, range);
    };
    Outcome held =
        checkChanged("overcast", present.overcast, wanted.overcast, {-overcastRange.high, overcastRange.high})
            .and_then(
                [&] { return checkChanged("fogrange", present.fogRange.low, wanted.fogRange.low, fogRangeRange); })
            .and_then(
                [&] { return checkChanged("fogrange", present.fogRange.high, wanted.fogRange.high, fogRangeRange); });
    if (!held) return held;
    const auto reached = [&](const DocumentContents& after) {
        return atmoOf(after) && sameNumber(atmoOf(after)->overcast, wanted.overcast) &&
               sameNumber(atmoOf(after)->fogRange.low, wanted.fogRange.low) &&
               sameNumber(atmoOf(after)->fogRange.high, wanted.fogRange.high);
    };
    return scenery.applyIf(planAtmo(scenery, present, wanted), reached) ? Outcome() : scenery.refusal("atmo");
}

Outcome writeStart(Scenery& scenery, std::optional<Seconds> timeOfDay, std::optional<int> dayOfYear) {
    const Start present = scenery.contents().start;
    const Conditions weather = scenery.contents().meant.conditions;
    if (timeOfDay && !present.timeOfDay)
        return refuse(EventCode::ClockIsCurrent, {}, scenery.settings().clock.takesCurrentTime()->span);
    Transaction transaction(scenery);
    if (timeOfDay) {
        const Seconds wanted = wrappedToDay(std::chrono::floor<std::chrono::minutes>(*timeOfDay + Seconds(0.5)));
        const auto reached = [&](const DocumentContents& after) {
            return after.meant.conditions == weather && after.start.timeOfDay == wanted;
        };
        const bool needsEdit = present.timeOfDay != wanted || startNeedsOverride(scenery);
        if (needsEdit && !scenery.applyIf(planStartTime(scenery, wanted), reached)) return scenery.refusal("time");
    }
    if (dayOfYear && *dayOfYear != present.dayOfYear.value_or(0)) {
        if (auto held = checkValue("movelight", static_cast<float>(*dayOfYear), {0, 366}); !held) return held;
        const auto reached = [&](const DocumentContents& after) {
            return after.meant.conditions == weather && after.start.dayOfYear.value_or(0) == *dayOfYear;
        };
        if (!scenery.applyIf(
                {configPatch(scenery, scenery.settings().dayOfYear, "movelight", std::to_string(*dayOfYear))}, reached))
            return scenery.refusal("movelight");
    }
    transaction.commit();
    return {};
}

} // namespace

Outcome setAtmo(Document& document, const Atmo& wanted) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery || !atmoOf(document.contents())) return refuse(SectionCode::AtmoIsCancelled);
    return editWithKeys(*scenery, [&] { return writeAtmo(*scenery, wanted); });
}

Outcome setStart(Scenery& scenery, std::optional<Seconds> timeOfDay, std::optional<int> dayOfYear) {
    return editWithKeys(scenery, [&] { return writeStart(scenery, timeOfDay, dayOfYear); });
}

std::optional<Outcome> setSetting(Scenery& scenery, const QString& key, const std::string& text) {
    Atmo atmo = atmoOf(scenery.contents()).value_or(Atmo());
    if (key == u"time") {
        const auto time = parseClock(text);
        return time ? setStart(scenery, time, std::nullopt) : refuse(EventCode::BadTime, {excerptOf(text)});
    }
    if (key == u"keepatmo") {
        const bool keep = ascii::sameWord(text, "yes");
        if (!keep && !ascii::sameWord(text, "no")) return refuse(SectionCode::NeitherYesNorNo, {key});
        return keepAtmoInStep(scenery, keep);
    }
    if (key != u"movelight" && key != u"overcast" && key != u"fogrange") return std::nullopt;
    return typedNumbers(key, text, key == u"fogrange" ? 2 : 1).and_then([&](const std::vector<float>& numbers) {
        if (key == u"movelight")
            return setStart(scenery, std::nullopt, static_cast<int>(std::clamp(numbers[0], -1.F, 367.F)));
        if (key == u"overcast")
            atmo.overcast = numbers[0];
        else
            atmo.fogRange = {numbers.front(), numbers.back()};
        return setAtmo(scenery, atmo);
    });
}

} // namespace welkin::scenery
