#pragma once

#include "model/engine1681/typescript/writing/CodeStyle.h"

namespace welkin::typescript {

/// One statement or list entry that follows `indent`, with its lines broken as Prettier breaks them. Line ends are LF.
/// It knows data: literals, calls, imports and unions. Nothing for code that it does not know, such as a block.
std::optional<std::string> reformatted(std::string_view code, std::string_view indent, const CodeStyle& style);

} // namespace welkin::typescript
