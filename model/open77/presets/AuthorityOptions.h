#pragma once

#include "model/open77/authority/Config.h"
#include "model/tree/KnownKeys.h"

/// The settings of `config.lua`, by Open77's own names. Each is tied to the value that is passed in.
namespace welkin::presets {

/// The start, the clock and the weather.
Options worldOptionsOf(authority::Config& config);
/// How the server and its clients keep in step.
Options timingOptionsOf(authority::Config& config);
Option protocolOptionOf(authority::Config& config);
/// All of those. The presets and the aliases are no options.
Options optionsOf(authority::Config& config);
/// Without its name.
Options optionsOf(authority::Preset& preset);

/// With the aliases, and without the presets.
void addSettingKeys(KnownKeys& settings);
void addPresetKeys(KnownKeys& preset);

} // namespace welkin::presets
