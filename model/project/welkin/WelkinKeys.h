#pragma once

#include "model/tree/KnownKeys.h"

namespace welkin::welkin_json {

/// Every key of a `.welkin` file or a companion.
const KnownKeys& knownKeys();

} // namespace welkin::welkin_json
