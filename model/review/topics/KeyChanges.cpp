#include "model/base/text/Numbers.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/WeatherChanges.h"
#include "model/viewing/timeline/KeyWording.h"
#include "model/viewing/timeline/TimeText.h"
#include "model/weather/Summary.h"

namespace welkin::review {
namespace {

using scenery::WeatherKey;

/// A key, with what it needs of its scenery.
struct PlacedKey {
    const WeatherKey* key;
    const Conditions* previous; ///< The weather that it changes.
    std::optional<Seconds> startsAt;
    Seconds delay; ///< Of its event, after whatever sets that off.

    /// Since the midnight before the start.
    std::optional<Seconds> hour() const {
        return key->time ? std::optional(startsAt.value_or(Seconds(0)) + *key->time) : std::nullopt;
    }
};

std::vector<PlacedKey> placedKeysOf(const DocumentContents& contents) {
    std::vector<PlacedKey> keys;
    const Conditions* previous = &contents.meant.conditions;
    for (const WeatherKey& key : scenery::keysOf(contents)) {
        keys.push_back({&key, key.time ? previous : &contents.meant.conditions, contents.start.timeOfDay,
                        abs(scenery::eventsOf(contents)[key.event].delay)});
        if (key.time) previous = &key.weather;
    }
    return keys;
}

/// A delay has single precision.
bool isSameTime(std::optional<Seconds> one, std::optional<Seconds> other) {
    return one && other ? abs(*one - *other) < Milliseconds(10) : one == other;
}

class KeyComparer {
    Q_DECLARE_TR_FUNCTIONS(KeyComparer)

public:
    explicit KeyComparer(ChangeList& list) : m_list(list), m_air(list.after().contents().air()) {}

    void compare() {
        const std::vector before = placedKeysOf(m_list.before().contents());
        const std::vector after = placedKeysOf(m_list.after().contents());
        using Key = const PlacedKey&;
        const auto byHour = [](Key one, Key other) { return one.key->time && isSameTime(one.hour(), other.hour()); };
        const auto byName = [](Key one, Key other) { return one.key->id == other.key->id; };
        const auto byWeather = [](Key one, Key other) {
            return one.key->trigger == other.key->trigger && sameConditions(one.key->weather, other.key->weather);
        };
        Pairing keys(before, after);
        keys.by([&](Key one, Key other) { return byHour(one, other) && byWeather(one, other); });
        keys.by([&](Key one, Key other) { return byName(one, other) && byWeather(one, other); });
        std::vector pairs = keys.by(byHour).by(byName).by(byWeather).pairs();
        std::ranges::stable_sort(pairs, {}, [](const auto& each) {
            return (each.after ? each.after : each.before)->hour().value_or(Seconds::max());
        });
        for (const auto& [old, now] : pairs) {
            if (old && now)
                compareKey(*old, *now);
            else if (now)
                m_list.added(subjectOf(*now), details(*now));
            else
                m_list.removed(subjectOf(*old, false), details(*old));
        }
    }

private:
    static QString when(const PlacedKey& placed) {
        if (!placed.startsAt) return tr("%1 after the start").arg(durationText(*placed.key->time));
        return KeyWording::clock(LocalTime(*placed.startsAt), *placed.key->time);
    }

    static QString cause(const PlacedKey& placed) {
        const WeatherKey& key = *placed.key;
        QStringList ways;
        if (key.time) ways << tr("at its time");
        if (key.trigger || !key.time) ways << withinSentence(KeyWording::cause(key));
        return ways.join(u", ");
    }

    static Subject subjectOf(const PlacedKey& placed, bool isInNew = true) {
        const WeatherKey& key = *placed.key;
        return {key.time ? tr("Key at %1").arg(when(placed)) : tr("Event %1").arg(printable(key.id.name)),
                "keys." + key.id.name, isInNew ? std::optional(key.span) : std::nullopt,
                Sight{.key = key.id, .hour = placed.hour()}};
    }

    QString details(const PlacedKey& placed) const {
        QStringList parts{withinSentence(summaryOf(placed.key->weather, m_air))};
        if (!placed.key->time) parts << cause(placed);
        for (const WeatherValueChange& each : weatherChanges(*placed.previous, placed.key->weather, m_air))
            parts << each.what + u' ' + arrowText(each.texts);
        return parts.join(u"; ");
    }

    void compareArrival(const PlacedKey& before, const PlacedKey& after) {
        if (!before.hour() || !after.hour() || isSameTime(before.hour(), after.hour())) return;
        Subject subject = subjectOf(after);
        subject.name = summaryOf(after.key->weather, m_air);
        subject.sight->hour = std::min(before.hour(), after.hour());
        Texts texts{when(before), when(after)};
        if (texts.before == texts.after) texts = hourTexts(*before.hour(), *after.hour());
        const QString text = tr("arrives at %1, not %2").arg(texts.after, texts.before);
        m_list.add(Change::Kind::Changed, subject, "time",
                   withConsequence(text, shiftText(*before.hour(), *after.hour())), texts);
    }

    void compareTiming(const PlacedKey& before, const PlacedKey& after) {
        compareArrival(before, after);
        Subject subject = subjectOf(after);
        m_list.compare(subject, {"cause", tr("set off"), {cause(before), cause(after)}});
        if (!before.key->time && !after.key->time && !isSameTime(before.delay, after.delay))
            m_list.changed(subject, {"delay", tr("delay"), durationTexts(before.delay, after.delay)});
        const auto period = [](const WeatherKey& key) { return key.period ? durationText(*key.period) : tr("never"); };
        m_list.compare(subject, {"period", tr("runs again after"), {period(*before.key), period(*after.key)}});
        if (isSameTime(before.key->length, after.key->length)) return;
        ValueChange change{"length", tr("the change takes"), durationTexts(before.key->length, after.key->length)};
        if (after.key->time && after.startsAt) {
            change.consequence =
                tr("from %1 on").arg(KeyWording::clock(LocalTime(*after.startsAt), *after.key->begin()));
            *subject.sight->hour -= std::min(before.key->length, after.key->length);
        }
        m_list.changed(subject, change);
    }

    void compareFigures(const Subject& subject, const WeatherKey& before, const WeatherKey& after) {
        const auto figure = [](const WeatherKey& key, std::optional<float> value) {
            return value ? (key.adds && *value >= 0 ? "+" : "") + fromUtf8(numberText(*value)) : notSetText();
        };
        m_list.compare(subject,
                       {"overcast", tr("overcast"), {figure(before, before.overcast), figure(after, after.overcast)}});
        m_list.compare(subject,
                       {"fogRange", tr("fog range"), {figure(before, before.fogRange), figure(after, after.fogRange)}});
    }

    /// An event without a time meets any weather, so it matters which values it leaves alone.
    void compareWhatIsStated(const Subject& subject, const WeatherKey& before, const WeatherKey& after) {
        const auto compare = [&](ValueChange change, bool wasStated, bool isStated) {
            if (wasStated == isStated) return;
            (isStated ? change.texts.before : change.texts.after) = tr("left as it is");
            m_list.changed(subject, change);
        };
        for (const Field field : allFields)
            if (field != Field::PrecipitationKind && sameValue(before.weather, after.weather, field))
                compare(fieldChange(before.weather, after.weather, field), before.states(field), after.states(field));
        if (sameClouds(before.weather, after.weather))
            compare({"clouds", tr("clouds"), {tr("as at the start"), tr("as at the start")}}, before.statesClouds(),
                    after.statesClouds());
    }

    void compareKey(const PlacedKey& before, const PlacedKey& after) {
        compareTiming(before, after);
        const Subject subject = subjectOf(after);
        compareFigures(subject, *before.key, *after.key);
        if ((after.key->trigger || !after.key->time) && !before.key->isLegacy && !after.key->isLegacy &&
            before.key->time.has_value() == after.key->time.has_value())
            compareWhatIsStated(subject, *before.key, *after.key);
        const std::vector changes = weatherChanges(before.key->weather, after.key->weather, m_air);
        if (changes.empty()) return;
        // What a key only takes over is told where it was changed.
        const std::vector takenOver = weatherChanges(*before.previous, *after.previous, m_air);
        for (const WeatherValueChange& each : changes)
            if (std::ranges::none_of(takenOver, std::bind_front(&ValueChange::isLike, &each)))
                m_list.changed(subject, each);
    }

    ChangeList& m_list;
    Celsius m_air;
};

} // namespace

void compareKeys(ChangeList& list) {
    KeyComparer(list).compare();
}

} // namespace welkin::review
