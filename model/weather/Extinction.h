#pragma once

#include "model/weather/Conditions.h"

#include <glm/vec3.hpp>

/// How much light a metre of air, haze, fog or cloud takes away. Pictures and figures both go by these.
namespace welkin {

/// Physics: the air thins by e over this height.
inline constexpr Metres airHeight = 8000;
/// Physics, rounded: Rayleigh scattering of red, green and blue, per metre at the ground.
inline constexpr glm::vec3 airExtinction{6.2e-6F, 13.5e-6F, 32e-6F};

/// Koschmieder's law: the extinction, per metre, that leaves a black object 5% contrast at this distance.
float extinctionFor(Metres visibility);

/// What the haze adds to clean air at the ground, in green light, so that together they give the visibility.
float hazeExtinctionOf(const Conditions& conditions);

/// What the ground fog adds to the haze, so that together they give its visibility.
float fogExtinctionOf(const Conditions& conditions);
/// The depth over which the fog thins from whole to nothing. Its stated top lies in the middle of that.
Metres fogSoftnessOf(const GroundFog& fog);

/// Within a cloud of the usual density, chosen by eye. It is 0 for ice, which is drawn without thickness.
constexpr float cloudExtinctionOf(Genus genus) {
    switch (genus) {
    case Genus::Cumulus:
    case Genus::ToweringCumulus: return 0.05F;
    case Genus::Cumulonimbus:
    case Genus::Nimbostratus: return 0.03F;
    case Genus::Stratocumulus: return 0.06F;
    case Genus::Stratus: return 0.042F;
    case Genus::Altocumulus: return 0.028F;
    case Genus::Altostratus: return 0.0085F;
    case Genus::Cirrus:
    case Genus::Cirrostratus:
    case Genus::Cirrocumulus: break;
    }
    return 0;
}

} // namespace welkin
