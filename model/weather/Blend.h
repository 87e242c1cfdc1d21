#pragma once

#include "model/weather/Conditions.h"
#include "model/weather/ReadingMode.h"

namespace welkin {

/// The weather at `progress` of the way. As meant, layers of one genus morph while the others fade.
/// The game morphs only when every genus matches; otherwise it empties the sky halfway.
Conditions blend(const Conditions& from, const Conditions& to, Fraction progress, ReadingMode reading);

/// Whether the game's blend shows other clouds than the one meant.
bool blendsDiffer(const Conditions& from, const Conditions& to);

} // namespace welkin
