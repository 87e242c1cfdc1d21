#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::typescript {

/// Writes an effect's options into the game's code, as the preview has them. The companion's go.
Outcome addEffect(Document& document, ambient::Object::Type effect);

/// How a scene would make the effect from the options that the code has for it. Empty if it has none.
std::string makingOf(const ambient::Objects& objects, ambient::Object::Type effect);

} // namespace welkin::typescript
