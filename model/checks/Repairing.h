#pragma once

#include "model/document/Document.h"

namespace welkin {

/// Makes each fix, in the files that edits may touch, that has the game read what was meant and changes no meaning.
/// Tells whether there was one.
bool repairAll(Document& document);

} // namespace welkin
