#pragma once

#include "model/tree/Dialect.h"

namespace welkin::typescript {

const Dialect& dialect();

} // namespace welkin::typescript
