#pragma once

#include "editor/core/Playback.h"
#include "model/review/Change.h"
#include "model/viewing/moment/Bookmarks.h"

namespace welkin {

class OtherVersion;
class SavedVersion;

/// What the two pictures of a comparison show, and what differs between them.
class Comparison : public QObject {
    Q_OBJECT

public:
    enum class Subject { SavedAndEdited, OtherFile, Revision, Bookmark, TwoWeathers, TwoTimes, MeantAndAsGame };

    struct Side {
        QString name;
        Playback::Variation variation; ///< Valid until the document changes.
        const Shot* kept = nullptr;    ///< A bookmark's, which is shown instead.
    };

    Comparison(Session& session, Playback& playback);

    /// Only while it is on does a reload leave the left picture as it was.
    void setOn(bool isOn);
    void setSubject(Subject subject);
    Subject subject() const { return m_subject; }
    /// The presets, the places and whatever else has a weather.
    std::vector<WeatherSourceId> weathers() const;
    void setWeathers(const WeatherSourceId& left, const WeatherSourceId& right) { m_weathers = {left, right}; }
    /// The left picture keeps the present time, while the right one goes on following the timeline.
    void pinTime() { m_pinned = m_playback.worldTime(); }
    void setOtherFile(const QString& path);
    void setRevision(const QString& revision);
    /// The right picture goes to its time, weather and camera.
    void setBookmark(const Bookmark& bookmark);

    Side left() const;
    Side right() const;
    Shot shotOf(const Side& side, View view) const;
    /// What to do next, or why the two do not differ. May be empty.
    QString hint() const;

    /// Whether the left picture is of an earlier state, from which changes can be listed.
    bool listsChanges() const { return m_isOn && m_subject <= Subject::Bookmark; }
    /// Nothing while a side is not there to be compared.
    std::optional<review::Changes> changes() const;
    /// Takes both pictures to where they show it.
    void goTo(const review::Sight& sight);

signals:
    /// A side has become ready, or has gone.
    void changed();
    void viewWanted(welkin::View view);
    void readingWanted(welkin::ReadingMode reading);

private:
    struct Kept {
        Bookmark bookmark;
        Result<Shot> shot;
    };

    /// Null unless the subject is another file or a revision.
    const OtherVersion* otherVersion() const;
    /// Null until it has been read.
    const Document* oldDocument() const;
    const WorldTimeline* oldWorldTimeline() const;
    Side oldSide() const;
    const WorldTimeline* worldTimelineAs(ReadingMode reading) const;
    std::optional<review::Changes> changesSinceBookmark() const;
    void goToBookmark();
    void forgetOldSide();

    Session& m_session;
    Playback& m_playback;
    SavedVersion* m_saved;
    OtherVersion* m_otherFile;
    OtherVersion* m_revision;
    std::optional<Kept> m_kept;
    bool m_isOn = false;
    Subject m_subject = Subject::SavedAndEdited;
    std::pair<WeatherSourceId, WeatherSourceId> m_weathers;
    Instant m_pinned;

    // Worked out when a picture first needs them.
    mutable std::optional<Result<WorldTimeline>> m_oldWorldTimeline;
    mutable std::optional<Result<WorldTimeline>> m_otherReading;
};

} // namespace welkin
