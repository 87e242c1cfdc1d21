#pragma once

#include "model/weather/Genus.h"
#include "preview/sky/CloudPatterns.h"

#include <glm/vec3.hpp>

namespace welkin {

enum class CloudForm {
    Volume,
    Storm, ///< A volume with an anvil and rain shafts.
    Sheet, ///< Ice, drawn without thickness.
};

/// What makes a genus look like itself. A sheet counts its levels in the pattern's own units, a volume in metres.
/// The figures of each genus are chosen by eye.
struct GenusStyle {
    CloudForm form = CloudForm::Volume;
    CloudPattern pattern = CloudPattern::Veil;
    Metres cell = 0;       ///< The width of one of the pattern's cells.
    float extinction = 0;  ///< Per metre; for a sheet, its whole optical depth.
    float softness = 0;    ///< From the edge to full density.
    float fill = 0;        ///< How far beyond just closing its holes a full layer grows.
    Fraction flatness = 0; ///< 0 is lit as separate heaps, 1 as a deck.
    /// The share of a full deck's depth that its cloud would fill at full density.
    Fraction solidity = 0.6F;

    float grain = 1; ///< How fine its detail is. A draft spends fewer pixels on a smooth genus.

    // Volumes only.
    Fraction waist = 0;          ///< The height at which the outline is widest.
    Metres topTaper = 0;         ///< How far the outline has drawn in at the top,
    Metres baseTaper = 0;        ///< and at the base.
    Fraction lean = 0;           ///< 0 gives domes, 1 cones.
    Metres billow = 0;           ///< The width of the largest billows.
    double billowRatio = 5.3;    ///< Of one scale of billows to the next.
    glm::vec2 erosion{0};        ///< How deep each scale of billows eats in.
    float billowSquash = 1;      ///< Above 1, billows are wider than tall.
    glm::vec2 fraying{0};        ///< How ragged it is near the base, and all over; together at most 1.
    Metres frayedHeight = 300;   ///< How far up from the base the ragged part reaches.
    Metres raggedSoftness = 0;   ///< What the softness gains where it is wholly ragged.
    glm::vec2 baseRoughness{0};  ///< The share of each scale of erosion that the base gets.
    glm::vec2 scud{0, -1e4F};    ///< The height of a band of torn cloud under the base, and how full it is.
    glm::vec2 mottling{0.5F, 0}; ///< How much the billows and the thickness show in light that comes through the layer.
    float edgeSpread = 1;        ///< How many times wider its edges are sideways than upwards.
    float baseSharpness = 1;
    float patchiness = 0; ///< How strongly lumps gather in patches.
    /// The depth and radius of a dip in the pattern over the origin. While the cover allows, it keeps large clouds
    /// far enough off to be seen whole.
    glm::vec2 clearing{0, 1};

    // Sheets only.
    CloudPattern fibres = CloudPattern::Fibres;
    glm::vec2 fibreTile{0};            ///< Metres along and across the wind.
    glm::vec2 fibreBlur{130000, 0.4F}; ///< The distance at which the fibres are lost, and their mean.
    glm::vec3 weights{0}; ///< Of the patches and the fibres in the outline, and of the fibres in the thickness.
    float halo = 0;
};

const GenusStyle& lookOf(Genus genus);

} // namespace welkin
