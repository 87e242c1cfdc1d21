#pragma once

#include "model/document/Sources.h"
#include "model/formats/ambient/AmbientObject.h"

namespace welkin::script {

/// Keeps the union types of `file` right when a member `kind` or `id` gets a new name. `old` is empty for a new one.
Edit unionsFor(const Sources& sources, FileId file, const std::vector<ambient::Object>& objects, const std::string& old,
               const Literal& member);

} // namespace welkin::script
