#include "editor/panels/maszyna/route/TrainDriver.h"

#include "editor/core/Playback.h"
#include "model/ground/Ground.h"
#include "model/weather/Ephemeris.h"
#include "preview/sky/Viewpoints.h"

namespace welkin {

TrainDriver::TrainDriver(Playback& playback) : m_playback(playback) {
    connect(&playback, &Playback::advanced, this, &TrainDriver::advance);
    connect(&playback, &Playback::changed, this, &TrainDriver::followCamera);
    connect(&playback, &Playback::playingChanged, this, [this](bool playing) {
        if (!playing) setRiding(false);
    });
}

void TrainDriver::setRoute(std::shared_ptr<const ground::RouteSurvey> survey) {
    m_survey = std::move(survey);
    // An edit of the geometry leaves the driver where there is still a track.
    if (m_place)
        m_place = m_survey ? m_survey->network().nearestTo({m_cab.position, Bearing{m_cab.azimuth, 0}.direction()})
                           : std::nullopt;
    if (!m_place) setRiding(false);
    showTargets();
    emit changed();
}

Camera TrainDriver::takeCamera() {
    emit skyWanted();
    if (m_playback.recalled()) m_playback.recall(std::nullopt);
    m_playback.setGroundChoice(GroundChoice::Own);
    return m_playback.moment().camera;
}

void TrainDriver::goTo(const ground::Point& place, double reach) {
    constexpr double leastHeight = 25;
    Camera camera = takeCamera();
    const std::shared_ptr<const ground::Ground> ground = m_playback.shownGround();
    if (!m_survey || !ground) return;
    const ground::RailNetwork& network = m_survey->network();
    if (const auto nearest = network.nearestTo({place, Bearing{camera.azimuth, 0}.direction()})) {
        const ground::Point miss = network.poseAt(*nearest).point - place;
        if (std::hypot(miss.x, miss.z) <= reach) return standAt(*nearest);
    }
    const double height = std::max<double>(heightOverGround(camera, ground.get()), leastHeight);
    camera.position = {place.x, ground->heightAt(place.x, place.z) + height, place.z};
    m_playback.setCamera(withinBounds(camera, ground.get()));
}

void TrainDriver::stand() {
    if (!hasRails()) return;
    const Camera camera = takeCamera();
    if (!m_playback.shownGround()) return;
    // Where one track lies over another, the nearest may not be the one that the driver is on.
    const auto place =
        m_place ? m_place : m_survey->network().nearestTo({camera.position, Bearing{camera.azimuth, 0}.direction()});
    if (place) standAt(*place);
}

void TrainDriver::turnRound() {
    stand();
    if (m_place) standAt(m_place->turnedRound());
}

void TrainDriver::standAt(const ground::RailPlace& place) {
    m_targetsAhead = m_targetDistance;
    moveTo(place, ground::cabCamera(m_survey->network().poseAt(place)));
}

void TrainDriver::moveTo(const ground::RailPlace& place, const Camera& camera) {
    m_place = place;
    m_cab = ground::cabCamera(m_survey->network().poseAt(place));
    m_playback.setCamera(camera);
    showTargets();
    emit changed();
}

void TrainDriver::setRiding(bool riding) {
    if (riding && !m_place) stand();
    riding = riding && m_place;
    if (std::exchange(m_isRiding, riding) != riding) {
        constexpr int paceOfLife = 1;
        if (riding) {
            m_playback.play(paceOfLife);
            emit rideStarted(paceOfLife);
        } else {
            m_playback.pause();
        }
    }
    emit changed();
}

void TrainDriver::advance(Seconds step) {
    if (!m_isRiding || !m_place) return;
    const double metres = m_speed * step.count();
    const ground::Ride ride(m_survey->network(), *m_place, metres);
    if (m_targetsAhead)
        m_targetsAhead = *m_targetsAhead > ride.length() ? *m_targetsAhead - ride.length() : m_targetDistance;

    // The driver's head turns with the cab.
    const Camera cab = ground::cabCamera(ride.poseAt(ride.length()));
    Camera camera = m_playback.viewState(View::Sky).camera;
    camera.position = cab.position;
    camera.azimuth += cab.azimuth - m_cab.azimuth;
    camera.altitude += cab.altitude - m_cab.altitude;
    moveTo(ride.placeAt(ride.length()), withSensibleAngles(camera));
    if (ride.length() >= metres) return;
    setRiding(false);
    emit lineEnded();
}

void TrainDriver::setTargetDistance(std::optional<double> metres) {
    m_targetDistance = m_targetsAhead = metres;
    if (metres && !m_place) stand();
    showTargets();
    emit changed();
}

void TrainDriver::followCamera() {
    if (!m_place) {
        showTargets();
        return;
    }
    if (m_playback.shownGround() && !m_playback.recalled() &&
        m_playback.viewState(View::Sky).camera.position == m_cab.position)
        return;
    m_place.reset();
    setRiding(false);
    showTargets();
}

void TrainDriver::showTargets() {
    // A saved Moment keeps its own.
    if (m_playback.recalled()) return;
    ViewOptions options = m_playback.viewOptions();
    options.targets = targetsAhead() ? std::optional(ground::targetsAt(wayAhead(), *targetsAhead())) : std::nullopt;
    if (options != m_playback.viewOptions()) m_playback.setViewOptions(options);
}

} // namespace welkin
