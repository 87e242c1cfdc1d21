#pragma once

#include "model/weather/Conditions.h"

#include <map>
#include <string>

namespace welkin {

/// The sky of each preset, by the preset's name.
using PresetSkies = std::map<std::string, Conditions, std::less<>>;

} // namespace welkin
