#include "model/ground/DriverView.h"

#include "model/ground/Curve.h"
#include "model/ground/Ground.h"
#include "model/ground/Sighting.h"
#include "model/weather/Ephemeris.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace welkin::ground {

Camera cabCamera(const Pose& pose) {
    return cameraAt(pose.point + glm::dvec3(0, eyeHeight, 0), pose.direction);
}

SightTargets targetsAt(const Ride& ride, double metres) {
    constexpr double aside = 3.5;
    constexpr double signalHeight = 4.5;
    constexpr double boardHeight = 3.5;
    const Pose pose = ride.poseAt(metres);
    const glm::dvec3 right(pose.direction.z, 0, -pose.direction.x);
    return {.signal = pose.point + right * aside + glm::dvec3(0, signalHeight, 0),
            .board = pose.point - right * aside + glm::dvec3(0, boardHeight, 0)};
}

Sightings sightingsOf(const Moment& moment, const Ride& ride, double metres) {
    constexpr Degrees endOfTwilight = -6;
    const auto sunAltitude = static_cast<Degrees>(ephemerisAt(moment.time, moment.place).sun.altitude);
    const glm::dvec3 reference(0, moment.reference, 0);
    const Point eye = moment.camera.position - reference;
    const auto seesSignal = [&](double ahead) {
        return signalStrength(moment.conditions, sunAltitude, eye, targetsAt(ride, ahead).signal - reference) >= 1;
    };
    const auto seesBoard = [&](double ahead) {
        return boardContrast(moment.conditions, eye, targetsAt(ride, ahead).board - reference) >= faintestContrast;
    };
    return {.signal = {seesSignal(metres), sightingDistance(seesSignal, farthestSighting)},
            .board = {seesBoard(metres), sightingDistance(seesBoard, farthestSighting)},
            .isDark = sunAltitude < endOfTwilight};
}

bool isBehindTerrain(const Ground& ground, const Point& eye, const Point& target) {
    constexpr int samples = 24;
    const auto isUnder = [&](const Point& place) { return ground.heightAt(place.x, place.z) > place.y; };
    if (isUnder(eye)) return false;
    // One sample alone may have met a bridge over the line.
    bool wasUnder = false;
    for (int sample = 1; sample < samples; ++sample) {
        const bool isNowUnder = isUnder(glm::mix(eye, target, static_cast<double>(sample) / samples));
        if (wasUnder && isNowUnder) return true;
        wasUnder = isNowUnder;
    }
    return false;
}

} // namespace welkin::ground
