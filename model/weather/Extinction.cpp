#include "model/weather/Extinction.h"

#include <glm/common.hpp>

#include <cmath>

namespace welkin {

float extinctionFor(Metres visibility) {
    return std::log(20.F) / visibility;
}

float hazeExtinctionOf(const Conditions& conditions) {
    return std::max(extinctionFor(conditions.visibility) - airExtinction.g, 0.F);
}

float fogExtinctionOf(const Conditions& conditions) {
    const GroundFog& fog = conditions.groundFog;
    // The first metre fades it in, or the valley would fill at a stroke.
    return std::max(extinctionFor(fog.visibility) - extinctionFor(conditions.visibility), 0.F) *
           glm::smoothstep(0.F, 1.F, fog.thickness);
}

Metres fogSoftnessOf(const GroundFog& fog) {
    return 4 + 0.3F * fog.thickness;
}

} // namespace welkin
