#include "model/maszyna/keys/KeyEdit.h"

#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/keys/KeyRewrite.h"
#include "model/maszyna/keys/KeyTarget.h"
#include "model/section/WeatherEdit.h"
#include "model/section/WeatherPlan.h"
#include "model/weather/Legacy.h"
#include "model/weather/metar/ReportWeather.h"

#include <cmath>

namespace welkin::scenery {
namespace {

/// Up to here a delay holds whole seconds in single precision.
constexpr std::chrono::days farthestKey(180);

Seconds wholeSeconds(Seconds time) {
    return Seconds(std::round(time.count()));
}

Outcome checkTimes(Seconds time, Seconds length) {
    if (!(std::chrono::abs(time) <= farthestKey))
        return refuse(KeyCode::KeyTooLate, {QString::number(farthestKey.count())});
    return checkValue("seconds", static_cast<float>(length.count()),
                      {0, static_cast<float>(Seconds(farthestKey).count())});
}

Outcome checkFigures(std::optional<float> overcast, std::optional<Metres> fogRange) {
    return checkValue("overcast", overcast.value_or(overcastRange.low), overcastRange).and_then([&] {
        return checkValue("fogrange", fogRange.value_or(fogRangeRange.low), fogRangeRange);
    });
}

/// Adds a key, whose draft `fill` may complete.
Result<KeyId> addDraft(Document& document, Seconds time, Seconds length, WeatherChange::Cell cell,
                       const std::function<void(KeyDraft&)>& fill) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery) return refuse(KeyCode::NoKeys);
    if (Outcome held = checkTimes(time, length); !held) return tl::make_unexpected(held.error());
    Transaction transaction(document);
    KeyRewrite rewrite(*scenery);
    KeyDraft& draft = rewrite.add(wholeSeconds(time), wholeSeconds(length));
    draft.change.cell = cell;
    fill(draft);
    const KeyId id{fromUtf8(draft.name)};
    return rewrite.apply()
        .and_then([&] { return cell == WeatherChange::Cell::Metar ? pinStartingWeather(*scenery) : Outcome(); })
        .map([&] {
            transaction.commit();
            return KeyId(id);
        });
}

Outcome changeDraft(Document& document, const KeyId& id, const std::function<Outcome(KeyDraft&)>& change) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery) return refuse(KeyCode::NoKeys);
    KeyRewrite rewrite(*scenery);
    return rewrite.draftOf(id).and_then([&](KeyDraft* draft) { return change(*draft); }).and_then([&] {
        return rewrite.apply();
    });
}

Outcome setLength(KeyDraft& draft, Seconds length) {
    const WeatherKey& key = *draft.key;
    if (length == key.length) return {};
    if (key.isLegacy) return refuse(KeyCode::KeyIsLegacy, {key.id.name}, key.span);
    if (key.adds) return refuse(KeyCode::KeyAdds, {key.id.name}, key.span);
    draft.length = wholeSeconds(length);
    draft.isRetimed = true;
    return checkTimes({}, length);
}

/// `before` is the weather of the new key before it, and becomes that of this one.
Outcome addNewKey(KeyRewrite& rewrite, const NewKey& key, Conditions& before) {
    if (Outcome held = checkTimes(key.time, key.length); !held) return held;
    KeyDraft& draft = rewrite.add(wholeSeconds(key.time), wholeSeconds(key.length));
    draft.isLeftOutIfIdle = true;
    if (key.report) {
        const Result<PastedReport> pasted = pastedReport(*key.report);
        if (!pasted) return tl::make_unexpected(pasted.error());
        KeyText text;
        text.setReport(pasted->repaired.text, pasted->repaired.report);
        draft.change.text = text.text();
        metar::applyReport(pasted->repaired.report, before);
    }
    if (!key.weather) return {};
    return reachableAfter(before, *key.weather).map([&](const Conditions& weather) {
        draft.goal = {weather};
        before = weather;
    });
}

Outcome deleteTimedKeys(Scenery& scenery) {
    KeyRewrite rewrite(scenery);
    for (KeyDraft& draft : rewrite.drafts()) draft.isDeleted = draft.time.has_value();
    return rewrite.apply();
}

} // namespace

bool takesKeys(const Document& document) {
    return document.format().holds(ContentKind::Events);
}

Result<KeyId> addKey(Document& document, Seconds time, Seconds length) {
    return addDraft(document, time, length, WeatherChange::Cell::Metar, [](KeyDraft&) {});
}

Result<KeyId> addLegacyKey(Document& document, Seconds time, std::optional<float> overcast,
                           std::optional<Metres> fogRange) {
    return checkFigures(overcast, fogRange).and_then([&] {
        return addDraft(document, time, {}, WeatherChange::Cell::Legacy, [&](KeyDraft& draft) {
            draft.change.overcast = overcast;
            draft.change.fogRange = fogRange;
        });
    });
}

Result<KeyId> copyKey(Document& document, const KeyId& id, Seconds time) {
    const WeatherKey* found = findKey(document.contents(), id);
    if (!found) return refuse(KeyCode::NoSuchKey, {id.name});
    const WeatherKey key = *found;
    const WeatherChange change = eventsOf(document.contents())[key.event].change;
    return addDraft(document, time, key.length, change.cell, [&](KeyDraft& draft) {
        if (key.isLegacy) {
            draft.change = change;
            return;
        }
        if (!key.adds) draft.change.text = KeyText(change.text, key.weather).text();
        draft.goal = {key.weather};
    });
}

Outcome deleteKey(Document& document, const KeyId& id) {
    return changeDraft(document, id, [](KeyDraft& draft) {
        draft.isDeleted = true;
        return Outcome();
    });
}

Outcome moveKey(Document& document, const KeyId& id, Seconds time, std::optional<Seconds> length) {
    return changeDraft(document, id, [&](KeyDraft& draft) -> Outcome {
        if (!draft.time) return refuse(KeyCode::KeyIsNotTimed, {id.name}, draft.key->span);
        if (time != draft.time) {
            draft.time = wholeSeconds(time);
            draft.isMoved = true;
            draft.isRetimed = true;
        }
        return checkTimes(time, {}).and_then([&] { return setLength(draft, length.value_or(draft.length)); });
    });
}

Outcome setKeyLength(Document& document, const KeyId& id, Seconds length) {
    return changeDraft(document, id, [&](KeyDraft& draft) { return setLength(draft, length); });
}

Outcome editKey(Document& document, const KeyId& id, const SkyEdit& edit) {
    Transaction transaction(document);
    return KeyTarget::of(document, id).and_then([&](KeyTarget target) { return edit(target); }).map([&] {
        transaction.commit();
    });
}

Outcome resetKeyClouds(Document& document, const KeyId& id) {
    return KeyTarget::of(document, id).and_then([](KeyTarget target) { return target.resetClouds(); });
}

Outcome setKeyFigures(Document& document, const KeyId& id, std::optional<float> overcast,
                      std::optional<Metres> fogRange) {
    return changeDraft(document, id, [&](KeyDraft& draft) -> Outcome {
        const WeatherKey& key = *draft.key;
        if (!key.isLegacy) return refuse(KeyCode::KeyIsNotLegacy, {id.name}, key.span);
        draft.change.overcast = overcast;
        draft.change.fogRange = fogRange;
        draft.isRestated = true;
        if (key.adds) return {};
        return checkFigures(overcast == key.overcast ? std::nullopt : overcast,
                            fogRange == key.fogRange ? std::nullopt : fogRange);
    });
}

Result<std::size_t> writeStory(Document& document, const SkyEdit& editStart, std::vector<NewKey> keys,
                               TimedKeys existing) {
    Scenery* scenery = sceneryOf(document);
    if (!scenery) return refuse(KeyCode::NoKeys);
    const auto countTimed = [&] {
        return static_cast<std::size_t>(std::ranges::count_if(
            keysOf(document.contents()), [](const WeatherKey& key) { return key.time.has_value(); }));
    };
    if (countTimed() > 0 && existing == TimedKeys::Refuse)
        return refuse(KeyCode::KeysExist, {QString::number(countTimed())});
    std::ranges::stable_sort(keys, {}, &NewKey::time);

    const auto addKeys = [&] {
        KeyRewrite rewrite(*scenery);
        Conditions before = scenery->conditions();
        for (const NewKey& key : keys)
            if (Outcome added = addNewKey(rewrite, key, before); !added) return added;
        return rewrite.apply();
    };
    Transaction transaction(document);
    return deleteTimedKeys(*scenery)
        .and_then([&] { return editStart ? document.editSky(editStart) : Outcome(); })
        .and_then([&] { return keys.empty() ? Outcome() : pinStartingWeather(*scenery); })
        .and_then(addKeys)
        .map([&] {
            transaction.commit();
            return countTimed();
        });
}

} // namespace welkin::scenery
