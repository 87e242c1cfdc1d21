#include "model/maszyna/keys/KeyAtHour.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/keys/KeyReader.h"
#include "model/maszyna/keys/KeyTarget.h"
#include "model/section/SetByKey.h"

namespace welkin::scenery {
namespace {

/// Of two at that time, the one of the kind that is asked for. Null if there is none.
const WeatherKey* keyReachedAt(const DocumentContents& contents, Seconds time, bool isLegacy) {
    const WeatherKey* found = nullptr;
    for (const WeatherKey& key : keysOf(contents)) {
        const bool isThen = key.time && std::chrono::abs(*key.time - time) <= Seconds(0.5);
        if (isThen && (!found || key.isLegacy == isLegacy)) found = &key;
    }
    return found;
}

Result<Seconds> timeIn(const Document& document, Seconds hour) {
    if (!takesKeys(document)) return refuse(KeyCode::NoKeys);
    return timeOfHour(document.contents(), hour);
}

Outcome setFigure(Document& document, Seconds time, const QString& name, const QStringList& values) {
    return typedNumbers(name, values.join(u' ').toStdString(), 1).and_then([&](const std::vector<float>& numbers) {
        const WeatherKey* key = keyReachedAt(document.contents(), time, true);
        std::optional<float> overcast = key ? key->overcast : std::nullopt;
        std::optional<Metres> fogRange = key ? key->fogRange : std::nullopt;
        if (name == u"overcast")
            overcast = numbers[0];
        else
            fogRange = numbers[0];
        if (key) return setKeyFigures(document, KeyId(key->id), overcast, fogRange);
        return addLegacyKey(document, time, overcast, fogRange).map([](const KeyId&) {});
    });
}

/// A value that is asked for by name is stated, even where the weather before the key happens to have it.
Outcome setNamed(KeyTarget& target, const QString& name, const QStringList& values) {
    const std::string text = values.join(u' ').toStdString();
    if (name == u"metar") return target.setReport(text);
    if (name.startsWith(u"clouds."))
        return withTypedLayer(target.conditions(), name, text).and_then([&](const Conditions& wanted) {
            return target.reach({.weather = wanted, .statesClouds = true});
        });
    const Result<Entries> entries = typedEntries(name, text);
    if (!entries) return tl::make_unexpected(entries.error());
    KeyGoal goal;
    for (const Entry& entry : *entries) {
        if (entry.keyword == Keyword::Elevation) return refuse(KeyCode::KeyCannotElevate);
        const std::span<const Field> fields = traits(entry.keyword).fields;
        std::ranges::copy(fields.first(std::min(fields.size(), entry.words.size() - 1)),
                          std::back_inserter(goal.stated));
        goal.statesClouds |= entry.keyword == Keyword::Clouds || entry.keyword == Keyword::NoClouds;
    }
    return withEntries(target.conditions(), *entries).and_then([&](const Conditions& wanted) {
        goal.weather = wanted;
        return target.reach(goal);
    });
}

} // namespace

Result<Seconds> timeOfHour(const DocumentContents& contents, Seconds hour) {
    if (!contents.start.timeOfDay) return refuse(EventCode::ClockIsCurrent);
    const Seconds time = wrappedToDay(hour - *contents.start.timeOfDay);
    const bool isBeforeStart = hour < *contents.start.timeOfDay;
    if (isBeforeStart && time - storyLength(contents) > wholeDay - time)
        return refuse(KeyCode::KeyBeforeStart, {hourTextOf(contents, time), hourTextOf(contents, {})});
    return time;
}

Outcome editAtHour(Document& document, Seconds hour, std::optional<Seconds> length, const EditAtHour& edit) {
    const Result<Seconds> time = timeIn(document, hour);
    if (!time) return tl::make_unexpected(time.error());
    if (*time == Seconds(0))
        return edit(std::nullopt).map([&] {
            document.remark({KeyCode::HourIsStart, {}, {hourTextOf(document.contents(), {})}});
        });

    const auto makeOrFind = [&]() -> Result<KeyId> {
        const WeatherKey* key = keyReachedAt(document.contents(), *time, false);
        if (!key) return addKey(document, *time, length.value_or(usualKeyLength));
        const KeyId id = key->id;
        return setKeyLength(document, id, length.value_or(key->length)).map([&] { return KeyId(id); });
    };
    Transaction transaction(document);
    Outcome edited = makeOrFind().and_then([&](const KeyId& id) { return edit(id); });
    if (edited)
        transaction.commit();
    else
        document.takeRemarks();
    return edited;
}

Outcome setAtHour(Document& document, Seconds hour, std::optional<Seconds> length, const QString& name,
                  const QStringList& values) {
    const QString lower = name.toLower();
    const Result<Seconds> time = timeIn(document, hour);
    if (time && *time > Seconds(0) && (lower == u"overcast" || lower == u"fogrange")) {
        if (length > Seconds(0)) return refuse(KeyCode::FiguresTakeNoTime);
        return setFigure(document, *time, lower, values);
    }
    return editAtHour(document, hour, length, [&](const std::optional<KeyId>& id) {
        if (!id) return document.set(name, values);
        return KeyTarget::of(document, *id).and_then([&](KeyTarget target) { return setNamed(target, lower, values); });
    });
}

} // namespace welkin::scenery
