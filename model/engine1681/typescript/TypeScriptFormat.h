#pragma once

#include "model/document/Format.h"

namespace welkin::typescript {

Format scriptFormat();

} // namespace welkin::typescript
