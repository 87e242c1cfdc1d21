#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::ambient {

/// Sets the value at a path such as `weatherTable.fadeMs`. Only the engine's own fields can be added, so that a slip of
/// the finger adds nothing.
Outcome setByPath(Document& document, const std::string& path, const QStringList& words);

/// Gives an unfixed value of `objects` one to preview with. `assumption` is `PATH=VALUE`.
Outcome assume(std::vector<Object>& objects, const QString& assumption);

} // namespace welkin::ambient
