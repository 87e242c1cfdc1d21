#include "preview/ground/DistanceMarkers.h"

#include "model/weather/Camera.h"
#include "model/weather/Ephemeris.h"
#include "preview/ground/Earth.h"
#include "preview/ground/Terrain.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <string>

namespace welkin {
namespace {

/// A rectangle of dots, from an anchor in the landscape.
struct LabelPatch {
    glm::vec4 anchorAndShade;
    glm::vec4 corners;
};

/// Three dots by five, an octal digit a row. Type would need a font, and Qt's fonts an application object.
int dotsOf(char symbol) {
    switch (symbol) {
    case '1': return 026227;
    case '2': return 071747;
    case '5': return 074717;
    case 'k': return 045655;
    case 'm': return 007755;
    default: return 075557;
    }
}

} // namespace

glm::vec3 DistanceMarker::pointAt(Degrees altitude) const {
    const glm::vec3 level(Bearing{azimuth, 0}.direction());
    const Metres rise = distance * (std::tan(glm::radians(altitude)) + distance / (2 * earthRadius));
    return glm::vec3(Camera{}.position) + level * distance + glm::vec3(0, rise, 0);
}

bool hidesAMarker(glm::vec3 top, Metres radius) {
    const glm::vec3 offset = top - glm::vec3(Camera{}.position);
    const Metres range = std::hypot(offset.x, offset.z);
    return offset.y > -0.005F * range && std::ranges::any_of(distanceMarkers, [&](const DistanceMarker& marker) {
               const glm::vec3 sight = glm::vec3(Bearing{marker.azimuth, 0}.direction()) * range;
               return range < marker.distance &&
                      std::hypot(offset.x - sight.x, offset.z - sight.z) < radius + 0.013F * range;
           });
}

Solids buildDistanceMarkers() {
    constexpr Paint black{{0, 0, 0}};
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

Mesh buildMarkerLabels() {
    std::vector<LabelPatch> patches;
    for (const DistanceMarker& marker : distanceMarkers) {
        const int metres = int(marker.distance);
        const std::string text = metres < 1000 ? std::to_string(metres) + "m" : std::to_string(metres / 1000) + "km";
        const glm::vec3 anchor = marker.pointAt(DistanceMarker::topAltitude);
        glm::vec2 pen(-2 * int(text.size()), -8);
        patches.push_back({{anchor, 0.1F}, {pen - 1.F, -pen.x, pen.y + 6}});
        for (const char symbol : text) {
            for (int dot = 0; dot < 15; ++dot) {
                const glm::vec2 corner = pen + glm::vec2(glm::ivec2(dot % 3, dot / 3));
                if (dotsOf(symbol) >> (14 - dot) & 1) patches.push_back({{anchor, 1}, {corner, corner + 1.F}});
            }
            pen.x += 4;
        }
    }
    return Mesh::ofQuads(patches);
}

} // namespace welkin
