#include "model/ground/FogEdit.h"

#include "model/weather/Field.h"

#include <cmath>

namespace welkin::ground {

void setFogTop(Conditions& conditions, const Route& route, double top, std::optional<double> lowestTrack) {
    const bool isOutOfReach = std::round(top - referenceHeight(conditions, route)) < 1;
    if (isOutOfReach && lowestTrack && std::round(top - *lowestTrack) >= 1)
        conditions.elevation = static_cast<Metres>(std::floor(*lowestTrack));
    const auto thickness = static_cast<Metres>(std::round(top - referenceHeight(conditions, route)));
    conditions.groundFog.thickness = rangeOf(Field::FogThickness).clamp(thickness);
}

} // namespace welkin::ground
