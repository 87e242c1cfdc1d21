#pragma once

#include "model/document/World.h"
#include "model/formats/scenery/Rehearsal.h"
#include "model/sky/Moment.h"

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
};

/// Turns the open document into Moments: it holds the time, the drift and the camera. It never edits.
class Timeline : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Instant()>;

    Timeline(const Session& session, Clock clock);

    Moment moment() const;
    ambient::PixelMoment pixelMoment() const;
    LocalTime localTime() const;
    /// What a table's weather is rolled for. With a DayClock it is not the sun's time.
    Instant worldTime() const;
    bool isAtStart() const;

    /// The clouds stay where they are, so that the same sky can be seen in another light.
    void scrubTo(LocalTime time);
    /// Within the day that is shown.
    void scrubToHour(Seconds timeOfDay) { scrubTo(dateOf(localTime()) + timeOfDay); }
    void returnToStart();
    /// Lets time pass, with the clouds drifting.
    void advance(Seconds step);

    /// `rate` is world seconds to a real one.
    void play(double rate);
    void pause();
    bool isPlaying() const { return m_ticker.isActive(); }

    void setCamera(const Camera& camera);
    void setViewOptions(ViewOptions view);
    Reading reading() const { return m_reading; }
    void setReading(Reading reading);
    /// Whose weather a table shows.
    void setPlace(const std::string& place);
    /// `PATH=VALUE`: what to preview with, for a value that only the running game knows.
    void assume(const QString& assumption);
    /// While set, the picture shows this change rather than the weather that the file starts with.
    void setRehearsal(std::optional<scenery::Rehearsal> rehearsal);

    /// While set, the pictures show a server's world and not the document's. Scrubbing or playing ends it.
    void setLive(std::optional<LiveSky> live);
    const std::optional<LiveSky>& live() const { return m_live; }

signals:
    /// The user has taken the time into their own hands, and the view is local again.
    void leftLive();
    void changed();
    void advanced(welkin::Seconds step);
    void playingChanged(bool playing);

private:
    Conditions conditions() const;
    LocalTime start() const;
    void leaveLive();
    void rebuildWorld();
    void followDocument();

    const Session& m_session;
    Clock m_clock;
    Start m_start;
    Zone m_zone;
    World m_world; ///< The last good one.
    std::string m_place;
    QString m_assumption;
    Instant m_time;
    glm::dvec2 m_drift{0};
    Camera m_camera;
    ViewOptions m_view;
    Reading m_reading = Reading::Meant;
    std::optional<scenery::Rehearsal> m_rehearsal;
    std::optional<LiveSky> m_live;
    double m_rate = 1;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace welkin
