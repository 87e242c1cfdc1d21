#pragma once

#include "editor/core/Playback.h"

namespace welkin {

class SavedVersion;

/// What the two pictures of a comparison show.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Subject { SavedAndEdited, TwoWeathers, TwoTimes, MeantAndAsGame };

    struct Side {
        QString name;
        Playback::Variation variation; ///< Valid until the document changes.
    };

    Comparison(Session& session, const Playback& playback);

    void setSubject(Subject subject) { m_subject = subject; }
    Subject subject() const { return m_subject; }
    /// The presets, the places and whatever else has a weather.
    std::vector<WeatherSourceId> weathers() const;
    void setWeathers(const WeatherSourceId& left, const WeatherSourceId& right) { m_weathers = {left, right}; }
    /// The left picture keeps the present time, while the right one goes on following the timeline.
    void pinTime() { m_pinned = m_playback.worldTime(); }

    Side left() const;
    Side right() const;
    /// What to do next, or why the two do not differ. May be empty.
    QString hint() const;

signals:
    /// A side has become ready.
    void changed();

private:
    Side savedSide() const;
    const WorldTimeline* worldTimelineAs(ReadingMode reading) const;

    const Session& m_session;
    const Playback& m_playback;
    SavedVersion* m_saved;
    Subject m_subject = Subject::SavedAndEdited;
    std::pair<WeatherSourceId, WeatherSourceId> m_weathers;
    Instant m_pinned;

    // Worked out when a picture first needs them.
    mutable std::optional<Result<WorldTimeline>> m_savedWorldTimeline;
    mutable std::optional<Result<WorldTimeline>> m_otherReading;
};

} // namespace welkin
