#include "preview/sky/Viewpoints.h"

#include "model/ground/Ground.h"
#include "preview/ground/Terrain.h"
#include "preview/sky/GenusStyle.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin {
namespace {

constexpr Metres standingEye = 1.7F;
constexpr Metres highestEye = 21000;

glm::vec3 overGround(glm::vec2 place, Metres height) {
    return {place.x, terrainHeight(place) + height, place.y};
}

Metres aboveWaterClouds(const Conditions& conditions) {
    Metres altitude = 1500;
    for (const CloudLayer& layer : conditions.clouds)
        if (lookOf(layer.genus).form != CloudForm::Sheet) altitude = std::max(altitude, layer.top + 500);
    return altitude;
}

glm::dvec3 overSample(glm::vec3 point) {
    constexpr Metres farthest = 4000;
    glm::vec2 place(point.x, point.z);
    if (length(place) > farthest) place = normalize(place) * farthest;
    // The terrain's mesh strays from its true height as it gets coarser.
    const glm::vec3 lowest = overGround(place, standingEye + length(place) / 400);
    return {place.x, std::clamp(point.y, lowest.y, highestEye), place.y};
}

glm::dvec3 overOwnGround(glm::dvec3 point, const ground::Ground& ground) {
    point = glm::clamp(point, -farthestCamera, farthestCamera);
    const double surface = ground.heightAt(point.x, point.z);
    point.y = std::clamp(point.y, surface + standingEye, surface + highestEye);
    return point;
}

} // namespace

Camera cameraAt(Viewpoint viewpoint, const Conditions& conditions, Metres reference) {
    switch (viewpoint) {
    case Viewpoint::Hilltop: return {.position = overGround(lookoutHill, 22), .azimuth = 228, .altitude = 6};
    case Viewpoint::Valley: return {.position = overGround({-380, -340}, 6), .azimuth = 262, .altitude = 13};
    case Viewpoint::AboveClouds:
        return withinBounds({.position = {0, reference + aboveWaterClouds(conditions), 0}, .altitude = -6});
    case Viewpoint::Trackside: break;
    }
    return {};
}

Camera withSensibleAngles(Camera camera) {
    camera.azimuth = glm::mod(camera.azimuth, 360.F);
    camera.altitude = std::clamp(camera.altitude, -90.F, 90.F);
    camera.fieldOfView = std::clamp(camera.fieldOfView, 2.F, 120.F);
    return camera;
}

Camera withinBounds(Camera camera, const ground::Ground* ground) {
    camera.position = ground ? overOwnGround(camera.position, *ground) : overSample(camera.position);
    return withSensibleAngles(camera);
}

Metres heightOverGround(const Camera& camera, const ground::Ground* ground) {
    const glm::dvec3& eye = camera.position;
    return Metres(eye.y - (ground ? ground->heightAt(eye.x, eye.z) : terrainHeight({eye.x, eye.z})));
}

} // namespace welkin
