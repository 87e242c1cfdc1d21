#pragma once

#include "model/engine1681/typescript/parser/Module.h"

namespace welkin::typescript {

/// If `text` differs from the module's only in one plain number that is no key, makes the module that of `text` without
/// parsing it. A drag makes such edits, and a table may have megabytes. The module then points into both texts.
bool takeNumberEdit(Module& module, std::string_view text);

} // namespace welkin::typescript
