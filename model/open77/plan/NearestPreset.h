#pragma once

#include "model/open77/authority/Config.h"
#include "model/weather/PresetSkies.h"

namespace welkin::plan {

/// The preset that looks most like a METAR: first in what falls, then in dust or smoke, visibility and cloud.
/// One without a look has its built-in one. Null if the text is no report.
const authority::Preset* presetNearestTo(std::string_view report, const std::vector<authority::Preset>& presets,
                                         const PresetSkies& looks);

} // namespace welkin::plan
