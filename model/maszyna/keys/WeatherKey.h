#pragma once

#include "model/maszyna/events/WeatherEvent.h"

namespace welkin::scenery {

/// Stays the same through edits, undo and reloading.
struct KeyId {
    QString name;     ///< Of its event.
    int namesake = 0; ///< How many weather events above it have that name.

    bool operator==(const KeyId&) const = default;
};

/// What sets a key off.
enum class KeyTiming {
    ByItself, ///< A negative delay, or `onstart` in its name.
    Launcher, ///< A launcher that goes by the clock.
    Multiple, ///< Another event, at a known time.
    OnDemand, ///< Only its `trigger`, such as a train.
    Never,    ///< The scenery's diagnostics say why.
};

/// The weather that a scenery reaches at some time, and how long the change takes. Each weather event is a key, but
/// for the steps that lead up to one.
struct WeatherKey {
    KeyId id;
    KeyTiming timing = KeyTiming::Never;
    std::optional<Seconds> time;    ///< When its weather is first reached, since the start. Nothing unless it is timed.
    Seconds length{0};              ///< Of the change, which ends at `time`.
    std::optional<Trigger> trigger; ///< A timed key may have one too.
    std::optional<Seconds> period;  ///< Until it runs again, if it does: a whole day for a launcher's.

    /// What is reached, as meant and without traces. A key that is not timed is laid over the starting weather.
    Conditions weather;
    /// Where the key has each value from. `Source::Default` is one that it takes over from the weather before it.
    std::array<Source, allFields.size()> sources{};
    Source cloudsSource = Source::Default;
    std::optional<std::string> report; ///< The one that it states, with spaces between the groups.

    /// A legacy key gives an overcast, a fog range or both, and has no length. What is absent is left alone.
    bool isLegacy = false;
    std::optional<float> overcast;
    std::optional<Metres> fogRange;
    bool adds = false; ///< Its figures are added to the present ones.

    Span span;                      ///< Of its event.
    std::size_t event = 0;          ///< Among `eventsOf`.
    std::vector<std::size_t> steps; ///< Likewise, in order of time. They keep the game from emptying the sky.

    /// When its change begins.
    std::optional<Seconds> begin() const { return time ? std::optional(*time - length) : std::nullopt; }
    bool states(Field field) const { return sources.at(static_cast<std::size_t>(field)) != Source::Default; }
    bool statesClouds() const { return cloudsSource != Source::Default; }
    bool operator==(const WeatherKey&) const = default;
};

/// The part of a document's contents that its keys make.
struct WeatherKeys {
    std::vector<WeatherKey> keys;
};

/// The timed keys in the order in which their changes begin, and then the others as they are written.
inline const std::vector<WeatherKey>& keysOf(const DocumentContents& contents) {
    return contents.part<WeatherKeys>().keys;
}

/// Null if there is none. Valid as long as the contents.
const WeatherKey* findKey(const DocumentContents& contents, const KeyId& id);

/// The key's weather for the panels that show a sky. Values that it takes over have the origin `Source::Default`.
WrittenSky skyOfKey(const WeatherKey& key);

/// When the last timed key is reached, since the start. Zero without one.
Seconds storyLength(const DocumentContents& contents);

/// The longest that a key's change can be: back to the key before it, or to the start. Nothing unless it is timed.
std::optional<Seconds> longestLength(const DocumentContents& contents, const KeyId& id);

/// The contents as if a train or the player made the key's change begin `time` after the start, for playing it on
/// demand. Only the runs of the events differ, so a `WorldTimeline` of them shows the change.
DocumentContents withKeySetOff(DocumentContents contents, const KeyId& id, Seconds time);

} // namespace welkin::scenery
