#pragma once

#include "model/weather/Legacy.h"

#include <nlohmann/json_fwd.hpp>

namespace welkin {

/// A whole number is written without a fraction.
nlohmann::ordered_json jsonNumber(double value);

/// As the command line answers. It has room for a caller's further members.
nlohmann::ordered_json conditionsJson(const Conditions& conditions, Legacy legacy);

} // namespace welkin
