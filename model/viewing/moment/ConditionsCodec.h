#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/weather/Conditions.h"

namespace welkin {

class Codec;

/// One JSON object on one line, from which `decodeConditions` gives exactly the same value back.
std::string encodeConditions(const Conditions& conditions);

/// For text from anywhere: a value that is missing or beyond the limits is refused by its name.
Result<Conditions> decodeConditions(std::string_view json);

void walkConditions(const Codec& codec, Conditions& conditions);

} // namespace welkin
