#pragma once

#include "model/base/files/Sources.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::typescript {

/// Keeps the union types of `file` right when a member `kind` or `id` gets a new name. `old` is empty for a new one.
Edit unionsFor(const Sources& sources, FileId file, const std::vector<ambient::Object>& objects, const std::string& old,
               const Literal& member);

} // namespace welkin::typescript
