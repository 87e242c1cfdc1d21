#pragma once

#include "model/document/Document.h"

namespace welkin {

/// Makes each fix that has the game read what was meant and changes no meaning. Tells whether there was one.
/// Unless `mayTouch` says otherwise, it keeps to the files that edits may touch.
bool repairAll(Document& document, std::function<bool(FileId)> mayTouch = {});

} // namespace welkin
