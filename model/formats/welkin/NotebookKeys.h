#pragma once

#include "model/formats/literals/KnownKeys.h"

namespace welkin::notebook {

/// Every key of a `.welkin` file or a companion.
const KnownKeys& knownKeys();

} // namespace welkin::notebook
