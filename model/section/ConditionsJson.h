#pragma once

#include "model/weather/Legacy.h"

#include <string>

namespace welkin {

/// The members of a JSON object, without its braces, so that a caller can add its own.
std::string conditionsJsonMembers(const Conditions& conditions, Legacy legacy);

} // namespace welkin
