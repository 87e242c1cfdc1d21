#include "preview/sky/Viewpoints.h"

#include "preview/ground/Terrain.h"
#include "preview/sky/GenusStyle.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace welkin {
namespace {

glm::vec3 overGround(glm::vec2 place, Metres height) {
    return {place.x, terrainHeight(place) + height, place.y};
}

Metres aboveWaterClouds(const Conditions& conditions) {
    Metres altitude = 1500;
    for (const CloudLayer& layer : conditions.clouds)
        if (lookOf(layer.genus).form != CloudForm::Sheet) altitude = std::max(altitude, layer.top + 500);
    return altitude;
}

} // namespace

Camera cameraAt(Viewpoint viewpoint, const Conditions& conditions) {
    switch (viewpoint) {
    case Viewpoint::Hilltop: return {.position = overGround(lookoutHill, 22), .azimuth = 228, .altitude = 6};
    case Viewpoint::Valley: return {.position = overGround({-380, -340}, 6), .azimuth = 262, .altitude = 13};
    case Viewpoint::AboveClouds:
        return withinBounds({.position = {0, aboveWaterClouds(conditions), 0}, .altitude = -6});
    case Viewpoint::Trackside: break;
    }
    return {};
}

Camera withinBounds(Camera camera) {
    constexpr Metres farthest = 4000;
    constexpr Metres highest = 21000;
    glm::vec2 place(camera.position.x, camera.position.z);
    if (length(place) > farthest) place = normalize(place) * farthest;
    // The terrain's mesh strays from its true height as it gets coarser.
    const glm::vec3 lowest = overGround(place, 1.7F + length(place) / 400);
    camera.position = {place.x, std::clamp(Metres(camera.position.y), lowest.y, highest), place.y};
    camera.azimuth = glm::mod(camera.azimuth, 360.F);
    camera.altitude = std::clamp(camera.altitude, -90.F, 90.F);
    camera.fieldOfView = std::clamp(camera.fieldOfView, 2.F, 120.F);
    return camera;
}

} // namespace welkin
