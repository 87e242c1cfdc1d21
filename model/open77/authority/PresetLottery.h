#pragma once

#include "model/open77/authority/Config.h"
#include "model/open77/authority/Time.h"

namespace welkin::authority {

/// By weight, among the presets other than `current`, which is one of them. That one again if no other has any weight.
const Preset& drawPreset(const std::vector<Preset>& presets, const Preset& current, const Random& random);

/// Whole seconds, evenly from the shortest to the longest.
Seconds drawDuration(const Preset& preset, const Random& random);

} // namespace welkin::authority
