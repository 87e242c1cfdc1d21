#pragma once

#include "model/base/files/Sources.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::typescript {

/// Keeps the union types of `files` right when a member `kind`, `id` or `place` gets a new name. `old` is empty for a
/// new one.
Edit unionsFor(const Sources& sources, const std::vector<FileId>& files, const ambient::Objects& objects,
               const std::string& old, const Literal& member);

} // namespace welkin::typescript
