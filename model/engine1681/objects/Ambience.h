#pragma once

#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/pixel/PixelMoment.h"

namespace welkin::ambient {

/// The pixel effects as a file sets them up. What it leaves out is as the village has it.
struct Ambience {
    PixelEffects effects;
    GradePlacement gradePlacement = GradePlacement::Top;
    Milliseconds gradeReadEvery{500};
    SwayAir air = PixelMoment().air;

    void applyTo(PixelMoment& moment) const;
};

/// The first object of each type counts, and the first SwayDef of each mode.
Ambience ambienceOf(const std::vector<Object>& objects);

/// Adds to the user's own textures what the painters that are given a prefix make.
void addPrefixedArt(const std::vector<Object>& objects, Textures& textures);

/// What `effects` has that the village's own have not, as members of a `.welkin` file. Without the textures.
Literal writtenEffects(const PixelEffects& effects);
/// The other way. Whatever it is given, the result is within the options' limits.
PixelEffects effectsFrom(const Literal& written);

SwayDef readSwayDef(const Literal& value, Diagnostics& findings);
/// The village's drift of that kind, in `colours`, with what `value` says of it.
DriftOptions readDrift(const Literal& value, const LifeColors& colours, Diagnostics& findings);

} // namespace welkin::ambient
