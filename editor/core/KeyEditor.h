#pragma once

#include "model/maszyna/keys/WeatherKey.h"
#include "model/viewing/timeline/TimeRanges.h"

#include <QCoreApplication>

namespace welkin {

class Document;
class Playback;
class Session;

/// What a person does with a scenery's keys. Each edit is one step of the history, and selects the key that it leaves.
/// Times count from the scenery's start. It keeps no state, so whoever needs one makes one.
class KeyEditor {
    Q_DECLARE_TR_FUNCTIONS(KeyEditor)

public:
    KeyEditor(Session& session, const Playback& playback) : m_session(session), m_playback(playback) {}

    /// Its change takes the usual time, or what room there is. `edit` may give it a weather.
    bool add(Seconds time, const SkyEdit& edit = {});
    /// Where the start or a key is there already, a little later.
    bool addAtPlayhead(const SkyEdit& edit = {});
    bool copy(const scenery::KeyId& id, Seconds time);
    /// Whether a key other than `moved` could be reached then.
    bool isFree(Seconds time, const std::optional<scenery::KeyId>& moved = {}) const;

    // These act on the selected key, and do nothing without one.
    /// Where the start or a key is there already, after the last key.
    bool copyToPlayhead();
    bool move(Seconds time);
    /// On the day that is nearest to its present time.
    bool moveToHour(Seconds hour);
    /// To the next multiple of `step` on the clock that is free.
    bool nudge(Direction direction, Seconds step);
    bool setLength(Seconds length);
    bool setFigures(const QString& label, std::optional<float> overcast, std::optional<Metres> fogRange);
    /// Has it take its clouds over from the weather before it.
    bool resetClouds();
    /// The key before it is then selected, or else the starting weather.
    bool remove();

    /// The starting weather comes first, and keys without a time last. False at either end.
    bool selectNeighbour(Direction direction);
    /// The nearest key after or before the playhead. False if there is none.
    bool selectFromPlayhead(Direction direction);

private:
    using Change = std::function<Outcome(Document&, const scenery::KeyId&)>;

    bool changeSelected(const QString& label, const Change& change);
    const std::vector<scenery::WeatherKey>& keys() const;
    Seconds playhead() const;
    Seconds hourAtStart() const;

    Session& m_session;
    const Playback& m_playback;
};

} // namespace welkin
