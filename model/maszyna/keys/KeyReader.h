#pragma once

#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/WeatherKey.h"

namespace welkin::scenery {

/// The game looks at its cell once a frame, so the lines of a key stand at least this far apart.
inline constexpr Seconds stepGap(1);
/// A change that follows straight on the key before it, or on the start, is written to begin this much later. That
/// leaves room for its step.
inline constexpr Seconds keyGap = 2 * stepGap;

/// What the edits need to know of how the game comes to a key.
struct LeadIn {
    Conditions before;          ///< With its traces.
    bool followsAtOnce = false; ///< Its first change is written `keyGap` after the key before it.
    bool emptiesSky = false;
    bool isOutOfDate = false; ///< Its steps were made for another weather or time.
};

/// The part of a document's contents that has them, by each key's `event`.
struct LeadIns {
    std::vector<LeadIn> ofEvent;
};

inline const LeadIn& leadInOf(const DocumentContents& contents, const WeatherKey& key) {
    return contents.part<LeadIns>().ofEvent.at(key.event);
}

/// Gives contents that have their events their keys.
void readKeys(const Scenery& scenery, DocumentContents& contents);

/// `KEY_step`, `KEY_step2` and so on, from 0.
std::string stepName(std::string_view keyName, std::size_t step);

/// When a timed event first runs, since the start.
Seconds firstRunOf(const DocumentContents& contents, std::size_t event);

/// The launcher among the scenery's blocks that makes the event of this name first run at `run`.
std::optional<std::size_t> launcherOf(const Scenery& scenery, std::string_view name, Seconds run);

bool sameTime(Seconds one, Seconds other);

/// The hour on the scenery's clock, for a message.
QString hourTextOf(const DocumentContents& contents, Seconds sinceStart);

} // namespace welkin::scenery
