#pragma once

#include "editor/core/OpenDocument.h"
#include "model/viewing/timeline/ViewState.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace welkin {

class Session;

/// A server sends an hour, and neither a place nor a date.
struct ServerSun {
    Site site;
    std::optional<Date> date; ///< Nothing means today.
};

/// One scope of a running server, as it stands now.
struct LiveSky {
    QString name; ///< Of the server and the scope.
    Seconds timeOfDay;
    Conditions conditions;
    bool isPresent = true; ///< False for a draft, and for what was last known of a server that is lost.
    ServerSun sun;
};

/// A Moment that was saved earlier, perhaps of another project.
struct Recalled {
    QString name; ///< Where it came from.
    Shot shot;
    std::optional<Instant> time; ///< In the world of the open file, where that is known, as it is of a bookmark.
    QStringList files;           ///< Where its backdrop and its sprite may lie.
};

/// Turns the open document into Moments: it holds the time, the drift and the camera. It never edits.
class Playback : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Instant()>;

    /// What a second picture has otherwise than the first.
    struct Variation {
        const WorldTimeline* worldTimeline = nullptr;
        std::optional<WeatherSourceId> weatherSource;
        std::optional<Instant> time;
    };

    Playback(const Session& session, Clock clock);

    /// What the picture is made from, unless it is a recalled one.
    ViewState viewState(View view) const;
    Shot shot(View view, const Variation& variation) const;
    /// Of the picture that is shown. Nothing unless its world follows the real time.
    std::optional<Whereabouts> whereabouts(const Variation& variation) const;
    Moment moment() const { return moment({}); }
    Moment moment(const Variation& variation) const;
    ambient::PixelMoment pixelMoment() const { return pixelMoment({}); }
    ambient::PixelMoment pixelMoment(const Variation& variation) const;
    /// The last good one. Valid until `worldTimelineChanged`.
    const WorldTimeline& worldTimeline() const { return *m_worldTimeline; }
    /// Another with the same choices, for another state of the document or another thread.
    Result<WorldTimeline> worldTimelineOf(DocumentContents contents, ReadingMode reading) const;

    LocalTime localTime() const { return m_worldTimeline->daylight().localTimeAt(m_time); }
    /// What a table's weather is rolled for. With a DayClock it is not the sun's time.
    Instant worldTime() const { return m_time; }
    bool isAtStart() const;
    Seconds sinceStart() const { return m_time - m_worldTimeline->start(); }

    /// The clouds stay where they are, so that the same sky can be seen in another light.
    void seekTo(Instant time);
    void scrubTo(LocalTime time);
    /// Within the day that is shown.
    void scrubToHour(Seconds timeOfDay) { seekTo(m_worldTimeline->daylight().atHour(timeOfDay, m_time)); }
    void returnToStart();
    /// Lets time pass, with the clouds drifting.
    void advance(Seconds step);

    /// `rate` is world seconds to a real one.
    void play(double rate);
    /// Plays its change in a few seconds, and stops there. A key without a time is set off at the playhead.
    void playSelectedKey();
    /// When it is reached, since the start. A key without a time is part of the world for as long as it is selected.
    std::optional<Seconds> timeOfSelectedKey() const;
    /// When such a key is taken to be set off, since the start.
    std::optional<Seconds> setOffAt() const;
    void pause();
    bool isPlaying() const { return m_drive == Drive::Playing; }
    /// Playback that reaches the end of this range goes back to its beginning.
    void setLoop(std::optional<TimeRange> loop);
    const std::optional<TimeRange>& loop() const { return m_loop; }
    /// While set, the time is the wall clock's plus this. Scrubbing or playing ends it.
    void followNow(std::optional<Milliseconds> offset);
    bool isFollowingNow() const { return m_drive == Drive::WallClock; }
    /// While set, the light stands at this share of the day, and the weather runs on.
    void hold(std::optional<double> phase);
    std::optional<double> heldPhase() const { return m_heldPhase; }

    /// The document's own ground, or null. To be called again whenever more of it has arrived.
    void setGround(std::shared_ptr<const ground::Ground> ground);
    const std::shared_ptr<const ground::Ground>& ground() const { return m_ground; }
    /// Null while the picture has the sample landscape, or is of a Moment whose ground is not at hand.
    std::shared_ptr<const ground::Ground> shownGround() const;
    GroundChoice groundChoice() const { return m_groundChoice; }
    void setGroundChoice(GroundChoice choice);
    /// Of the ground that is shown. The sample and each document's own ground have one each.
    void setCamera(const Camera& camera);
    const ViewOptions& viewOptions() const { return m_view; }
    void setViewOptions(ViewOptions view);
    ReadingMode reading() const { return m_choice.reading; }
    void setReading(ReadingMode reading);
    /// Whose weather a table shows.
    void setPlace(const std::string& place);
    const std::string& place() const { return m_choice.place; }
    /// That, or the place whose lane has been picked since. Empty without a table.
    std::string shownPlace() const { return placeShown(*m_worldTimeline, weatherSource()); }
    ambient::PlaceObjects objectsHere() const { return m_worldTimeline->world().effects().objectsAt(shownPlace()); }
    /// Shows an effect or leaves it out, whether or not the game makes it.
    void setSwitch(ambient::PixelSwitch which, bool on) const;
    std::uint64_t seed() const { return m_choice.seed; }
    void setSeed(std::uint64_t seed);
    /// Nothing means the usual weather, or the look of the preset that is being edited.
    void setWeatherSource(std::optional<WeatherSourceId> weatherSource);
    /// Shows the sky that the panels edit, if the file has one. A scenery's is its story.
    void showOwnSky();
    WeatherSourceId weatherSource() const;

    // One thing at a time can stand in for that weather. A change that is tried out ends when another weather is
    // chosen, and does not displace a server or a Moment.
    void setPreviewed(std::optional<Conditions> conditions);
    bool isTrying() const { return holds<Conditions>(); }

    /// While set, the pictures show a server's world and not the document's. The clouds drift from one call
    /// to the next. Scrubbing or playing ends it.
    void setLive(std::optional<LiveSky> sky);
    const LiveSky* live() const { return std::get_if<LiveSky>(&m_standIn); }
    /// While set, the picture is that Moment's, and the time goes to it. Scrubbing, playing or editing ends it.
    void recall(std::optional<Recalled> recalled);
    const Recalled* recalled() const { return std::get_if<Recalled>(&m_standIn); }
    /// The world in which a server's weather is drawn.
    const WorldTimeline& worldTimelineUnder(const ServerSun& sun) const;

signals:
    /// The user has taken the time into their own hands, and the view is local again.
    void leftLive();
    /// A change that was being tried out is no longer shown.
    void trialEnded();
    void changed();
    /// `changed` follows.
    void worldTimelineChanged();
    /// `shownPlace` is another.
    void placeChanged();
    void advanced(welkin::Seconds step);
    void playingChanged(bool playing);

private:
    enum class Drive { Still, Playing, WallClock, Live };
    /// What the user has just shown an interest in: the weather that the panels edit, or the very hour of its key.
    enum class Interest { None, InWeather, InKey };

    /// A key without a time of its own, as it is being tried out.
    struct SetOff {
        scenery::KeyId id;
        Seconds time;
        Seconds length;
    };

    /// Where the user was in a document that is not in front. They share the sample's camera, to compare them by.
    struct LeftOff {
        WorldTimeline::Choice choice;
        std::optional<WeatherSourceId> weatherSource;
        Instant time;
        glm::dvec2 drift;
        std::optional<TimeRange> loop;
        std::optional<SetOff> setOff;
        GroundChoice groundChoice = GroundChoice::Own;
        std::optional<Camera> ownCamera;
    };

    using StandIn = std::variant<std::monostate, Conditions, LiveSky, Recalled>;

    template <typename Kind>
    bool holds() const {
        return std::holds_alternative<Kind>(m_standIn);
    }
    void replaceStandIn(StandIn standIn);
    Moment* recalledSky();
    bool showsOwnGround() const;
    /// When the open file's world has the light of a Moment.
    Instant timeOf(const Shot& shot) const;
    LocalTime startOf(const DocumentContents& contents) const;
    void setDrive(Drive drive);
    void tick();
    void takeOver();
    void rebuildWorldTimeline();
    void followDocument();
    void turnToDocument();
    void followSelectedKey();
    void setOffAtPlayhead(const scenery::WeatherKey& key);
    /// Whether the selected key has been reached, and no later one has begun.
    bool showsEditedWeather() const;
    void goToEditedWeather(Interest interest);

    const Session& m_session;
    Clock m_clock;
    WorldTimeline::Choice m_choice;
    std::unique_ptr<WorldTimeline> m_worldTimeline;
    std::size_t m_builtFor = 0; ///< The session's generation.
    std::optional<WeatherSourceId> m_weatherSource;

    std::string m_announcedPlace;

    Instant m_time;
    glm::dvec2 m_drift{0};
    std::optional<TimeRange> m_loop;
    std::optional<double> m_heldPhase;
    std::shared_ptr<const ground::Ground> m_ground;
    GroundChoice m_groundChoice = GroundChoice::Own;
    Camera m_sampleCamera;
    std::optional<Camera> m_ownCamera; ///< Nothing means where the game would start.
    ViewOptions m_view;

    Interest m_interest = Interest::None;
    std::optional<SetOff> m_setOff;
    std::optional<Instant> m_stopAt;

    StandIn m_standIn;
    mutable std::optional<WorldTimeline> m_liveWorldTimeline;
    std::map<DocumentId, LeftOff> m_leftOff;

    Drive m_drive = Drive::Still;
    double m_rate = 1;
    Milliseconds m_wallOffset{0};
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace welkin
