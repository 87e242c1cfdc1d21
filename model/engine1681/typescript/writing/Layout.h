#pragma once

#include "model/engine1681/typescript/writing/CodeStyle.h"

namespace welkin::typescript {

/// Patches of the file `text`, widened so that the lines which Prettier would leave alone before still are so after.
/// Code that is laid out otherwise is patched just as asked.
Edit laidOutAsPrettier(std::string_view text, Edit edit, const CodeStyle& style);

/// The part `span` of the file `text`, with those of `edit`'s patches that lie in it.
std::string patchedText(std::string_view text, Span span, Edit edit);

} // namespace welkin::typescript
