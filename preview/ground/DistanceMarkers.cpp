#include "preview/ground/DistanceMarkers.h"

#include "model/sky/Camera.h"
#include "model/sky/Ephemeris.h"
#include "preview/ground/Terrain.h"
#include "preview/sky/Atmosphere.h"

#include <glm/trigonometric.hpp>

namespace welkin {

glm::vec3 DistanceMarker::pointAt(Degrees altitude) const {
    const glm::vec3 level(Bearing{azimuth, 0}.direction());
    const Metres rise = distance * (std::tan(glm::radians(altitude)) + distance / (2 * earthRadius));
    return Camera{}.position + level * distance + glm::vec3(0, rise, 0);
}

Solids buildDistanceMarkers() {
    constexpr Paint black{{0, 0, 0}, Surface::Marker};
    Solids solids;
    for (const DistanceMarker& marker : distanceMarkers) {
        const glm::vec3 top = marker.pointAt(DistanceMarker::topAltitude);
        const glm::vec3 bottom = marker.pointAt(-0.5F);
        const Metres width = marker.distance * glm::radians(DistanceMarker::width);
        const glm::vec3 aside = glm::vec3(Bearing{marker.azimuth + 90, 0}.direction()) * width / 2.F;
        solids.quad({top - aside, top + aside, bottom + aside, bottom - aside}, black);
        solids.rod(bottom, {bottom.x, std::min(lakeLevel, bottom.y - 1), bottom.z}, width / 12, black);
    }
    return solids;
}

} // namespace welkin
