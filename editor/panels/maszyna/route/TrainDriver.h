#pragma once

#include "model/ground/DriverView.h"
#include "model/ground/RouteSurvey.h"

#include <QObject>

namespace welkin {

class Playback;

/// Keeps the camera in a cab, and moves it along the track as the world's time passes. The driver may look around, and
/// leaves the track when anything else moves the camera.
class TrainDriver : public QObject {
    Q_OBJECT

public:
    explicit TrainDriver(Playback& playback);

    void setRoute(std::shared_ptr<const ground::RouteSurvey> survey);
    bool hasRails() const { return m_survey && !m_survey->network().rails().empty(); }

    /// On a track within `reach` of that place, or else above the ground there.
    void goTo(const ground::Point& place, double reach);
    /// On the track that is nearest to the camera.
    void stand();
    void turnRound();
    const std::optional<ground::RailPlace>& place() const { return m_place; }

    /// A ride plays the story at the pace of life, and ends when that is paused.
    void setRiding(bool riding);
    bool isRiding() const { return m_isRiding; }
    void setSpeed(MetresPerSecond speed) { m_speed = speed; }

    /// Nothing means no signal and no board. During a ride they stand still, and are placed anew once they are passed.
    void setTargetDistance(std::optional<double> metres);
    /// How far ahead they stand now.
    std::optional<double> targetsAhead() const { return m_place ? m_targetsAhead : std::nullopt; }
    /// Only while on a track.
    ground::Ride wayAhead() const { return {m_survey->network(), *m_place, ground::farthestSighting}; }

signals:
    void changed();
    /// The camera is about to go somewhere on the route.
    void skyWanted();
    void rideStarted(int rate);
    void lineEnded();

private:
    /// Shows the scenery's own ground, and gives its camera.
    Camera takeCamera();
    void standAt(const ground::RailPlace& place);
    void moveTo(const ground::RailPlace& place, const Camera& camera);
    void advance(Seconds step);
    void followCamera();
    void showTargets();

    Playback& m_playback;
    std::shared_ptr<const ground::RouteSurvey> m_survey;
    std::optional<ground::RailPlace> m_place;
    Camera m_cab; ///< At that place, looking ahead.
    bool m_isRiding = false;
    MetresPerSecond m_speed = 0;
    std::optional<double> m_targetDistance;
    std::optional<double> m_targetsAhead;
};

} // namespace welkin
