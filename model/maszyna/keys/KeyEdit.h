#pragma once

#include "model/document/Document.h"
#include "model/maszyna/keys/WeatherKey.h"

/// Edits of a scenery's keys. Each is read back, or refused with nothing changed. Times count from the start, and are
/// rounded to whole seconds. A time at or before the start is refused, and so is that of another key.
///
/// Changes never overlap: one that would begin before the key ahead of it is reached, or before the start, is
/// shortened, with a remark. What the other keys state stays as it is, and what they take over follows.
namespace welkin::scenery {

inline constexpr Seconds usualKeyLength = std::chrono::minutes(10);

/// Whether the document's format has keys at all.
bool takesKeys(const Document& document);

/// The new key states nothing yet. A scenery that has only `atmo` gets a weather section.
Result<KeyId> addKey(Document& document, Seconds time, Seconds length = usualKeyLength);
/// A key of the figures that builds of the game without weather sections know too.
Result<KeyId> addLegacyKey(Document& document, Seconds time, std::optional<float> overcast,
                           std::optional<Metres> fogRange);
/// The copy reaches the same weather over the same length, and sets itself off. Any key can be copied.
Result<KeyId> copyKey(Document& document, const KeyId& id, Seconds time);
/// With its steps, and the launchers that do nothing else.
Outcome deleteKey(Document& document, const KeyId& id);

/// Makes a timed key reach its weather at `time`, over `length` or else the one that it has.
Outcome moveKey(Document& document, const KeyId& id, Seconds time, std::optional<Seconds> length = std::nullopt);
/// A timed key is still reached at the same time. Refused for a legacy key.
Outcome setKeyLength(Document& document, const KeyId& id, Seconds length);

/// Runs an edit on the key's weather. A value that becomes that of the weather before is taken over from then on, and
/// `resetField` asks for that. The elevation and the haze's colour cannot change. Refused for a legacy key.
Outcome editKey(Document& document, const KeyId& id, const SkyEdit& edit);
/// Has the key take its clouds over from the weather before it.
Outcome resetKeyClouds(Document& document, const KeyId& id);
/// For a legacy key. A figure that is absent is left alone by the key.
Outcome setKeyFigures(Document& document, const KeyId& id, std::optional<float> overcast,
                      std::optional<Metres> fogRange);

/// One of many keys that are written at once.
struct NewKey {
    Seconds time;
    Seconds length = usualKeyLength;
    /// A METAR, which stays readable in the key's line. It is repaired so that the game reads it right.
    std::optional<std::string> report;
    /// What is to be reached. With a report, only what differs from that is added to it.
    std::optional<Conditions> weather;
};

enum class TimedKeys { Refuse, Replace };

/// Writes a whole story, in any order. `editStart` may be empty, and else gives the starting weather first.
/// A key that would change nothing is left out, and changes are shortened without a remark. Keys that are not timed
/// stay. Returns how many were written. With `TimedKeys::Refuse`, the refusal is `KeyCode::KeysExist`.
Result<std::size_t> writeStory(Document& document, const SkyEdit& editStart, std::vector<NewKey> keys,
                               TimedKeys existing);

} // namespace welkin::scenery
