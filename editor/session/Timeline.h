#pragma once

#include "editor/session/OpenDocument.h"
#include "model/formats/scenery/Rehearsal.h"
#include "model/moment/Shot.h"
#include "model/timeline/Course.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace welkin {

class Session;

/// One scope of a running server, as it stands now.
struct LiveSky {
    QString name; ///< Of the server and the scope.
    Seconds timeOfDay;
    Conditions conditions;
    bool isPresent = true; ///< False for a draft, and for what was last known of a server that is lost.
};

/// A Moment that was saved earlier, perhaps of another project.
struct Recalled {
    QString name; ///< Where it came from.
    Shot shot;
    std::optional<Instant> time; ///< In the world of the open file, where that is known, as it is of a bookmark.
    QStringList files;           ///< Where its backdrop and its sprite may lie.
};

/// Turns the open document into Moments: it holds the time, the drift and the camera. It never edits.
class Timeline : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Instant()>;

    /// What a second picture has otherwise than the first.
    struct Variation {
        const Course* course = nullptr;
        std::optional<Showing> showing;
        std::optional<Instant> time;
    };

    Timeline(const Session& session, Clock clock);

    Moment moment() const { return moment({}); }
    Moment moment(const Variation& variation) const;
    ambient::PixelMoment pixelMoment() const { return pixelMoment({}); }
    ambient::PixelMoment pixelMoment(const Variation& variation) const;
    /// The last good one. Valid until `courseChanged`.
    const Course& course() const { return *m_course; }
    /// Another with the same choices, for another state of the document or another thread.
    Result<Course> courseOf(Project project, Reading reading) const;

    LocalTime localTime() const { return m_course->daylight().localTimeAt(m_time); }
    /// What a table's weather is rolled for. With a DayClock it is not the sun's time.
    Instant worldTime() const { return m_time; }
    bool isAtStart() const;

    /// The clouds stay where they are, so that the same sky can be seen in another light.
    void seekTo(Instant time);
    void scrubTo(LocalTime time);
    /// Within the day that is shown.
    void scrubToHour(Seconds timeOfDay) { seekTo(m_course->daylight().atHour(timeOfDay, m_time)); }
    void returnToStart();
    /// Lets time pass, with the clouds drifting.
    void advance(Seconds step);

    /// `rate` is world seconds to a real one.
    void play(double rate);
    void pause();
    bool isPlaying() const { return m_drive == Drive::Playing; }
    /// Playback that reaches the end of this range goes back to its beginning.
    void setLoop(std::optional<Stretch> loop);
    const std::optional<Stretch>& loop() const { return m_loop; }
    /// While set, the time is the wall clock's plus this. Scrubbing or playing ends it.
    void followNow(std::optional<Milliseconds> offset);
    bool isFollowingNow() const { return m_drive == Drive::WallClock; }
    /// While set, the light stands at this share of the day, and the weather runs on.
    void hold(std::optional<double> phase);
    std::optional<double> heldPhase() const { return m_heldPhase; }

    void setCamera(const Camera& camera);
    void setViewOptions(ViewOptions view);
    Reading reading() const { return m_choice.reading; }
    void setReading(Reading reading);
    /// Whose weather a table shows.
    void setPlace(const std::string& place);
    const std::string& place() const { return m_choice.place; }
    std::uint64_t seed() const { return m_choice.seed; }
    void setSeed(std::uint64_t seed);
    /// Nothing means the file's own sky, or the table's weather if it has none.
    void setShowing(std::optional<Showing> showing);
    Showing showing() const;
    /// While set, the picture shows this change rather than the weather that the file starts with.
    void setRehearsal(std::optional<scenery::Rehearsal> rehearsal);
    /// While set, it shows this weather.
    void setPreviewed(std::optional<Conditions> conditions);

    /// While set, the pictures show a server's world and not the document's. The clouds drift from one call
    /// to the next. Scrubbing or playing ends it.
    void setLive(std::optional<LiveSky> live);
    const std::optional<LiveSky>& live() const { return m_live; }
    /// While set, the picture is that Moment's, and the time goes to it. Scrubbing, playing or editing ends it.
    void recall(std::optional<Recalled> recalled);
    const std::optional<Recalled>& recalled() const { return m_recalled; }

signals:
    /// The user has taken the time into their own hands, and the view is local again.
    void leftLive();
    void changed();
    /// `changed` follows.
    void courseChanged();
    void advanced(welkin::Seconds step);
    void playingChanged(bool playing);

private:
    enum class Drive { Still, Playing, WallClock, Live };

    /// Where the user was in a document that is not in front. The camera is the same for all, to compare them by.
    struct LeftOff {
        Course::Choice choice;
        std::optional<Showing> showing;
        Instant time;
        glm::dvec2 drift;
        std::optional<Stretch> loop;
    };

    /// The weather that stands in for the course's, if any does.
    std::optional<Conditions> imposed(const Variation& variation) const;
    Instant litAt(const Course& course, Instant time) const;
    /// When the open file's world has the light of a Moment.
    Instant timeOf(const Shot& shot) const;
    LocalTime startOf(const Project& project) const;
    void setDrive(Drive drive);
    void tick();
    void takeOver();
    void rebuildCourse();
    void followDocument();
    void turnToDocument();

    const Session& m_session;
    Clock m_clock;
    Course::Choice m_choice;
    std::unique_ptr<Course> m_course;
    std::optional<Showing> m_showing;

    Instant m_time;
    glm::dvec2 m_drift{0};
    std::optional<Stretch> m_loop;
    std::optional<double> m_heldPhase;
    Camera m_camera;
    ViewOptions m_view;

    std::optional<scenery::Rehearsal> m_rehearsal;
    std::optional<Conditions> m_previewed;
    std::optional<LiveSky> m_live;
    std::optional<Recalled> m_recalled;
    std::map<DocumentId, LeftOff> m_leftOff;

    Drive m_drive = Drive::Still;
    double m_rate = 1;
    Milliseconds m_wallOffset{0};
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace welkin
