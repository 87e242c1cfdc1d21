#pragma once

#include "model/open77/authority/Snapshot.h"
#include "model/open77/presets/DefaultPresetLooks.h"

namespace welkin::authority {

/// A scope as a picture shows it. Where snapshots disagree by no more than the network explains, its clock speeds up
/// or slows down instead of stepping; within one revision it never runs backwards.
class ShownScope {
public:
    ShownScope(const Snapshot& snapshot, Instant now)
        : m_held{snapshot, now}, m_transitionStart(snapshot.transitionStart()) {}

    void update(const Snapshot& snapshot, Instant now);

    /// The last snapshot, as it came.
    const Snapshot& received() const { return m_held.snapshot; }
    /// Advanced to `now`, with the shown time of day.
    Snapshot at(Instant now) const;
    /// The weather, as far as its transition has come. A preset without a look gets the built-in one.
    Conditions skyAt(Instant now, const PresetSkies& looks) const;

private:
    Seconds leadAt(Instant now) const;
    WeatherMix startAfter(Snapshot shown, const Snapshot& next) const;

    Anchored m_held;
    Seconds m_lead{0}; ///< Of the shown clock over the snapshot's, when that came.
    WeatherMix m_transitionStart;
};

} // namespace welkin::authority
