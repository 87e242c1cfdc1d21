#pragma once

#include "model/open77/authority/Config.h"
#include "model/tree/Literal.h"

namespace welkin::presets {

Literal writtenPresets(std::vector<authority::Preset> presets);
/// In lower case, as Open77 needs them.
Literal writtenAliases(const authority::Config& config);
/// Every setting, with the aliases and without the presets.
Literal writtenSettings(authority::Config config);

} // namespace welkin::presets
