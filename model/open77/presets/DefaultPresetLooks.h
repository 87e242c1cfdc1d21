#pragma once

#include "model/open77/authority/Config.h"
#include "model/weather/PresetSkies.h"

namespace welkin {

/// The weather section that stands for a preset until its file gives another. The engine name picks it.
std::string_view builtInSkyText(const authority::Preset& preset);
Conditions builtInLook(const authority::Preset& preset);
PresetSkies builtInLooks(const std::vector<authority::Preset>& presets);

} // namespace welkin
