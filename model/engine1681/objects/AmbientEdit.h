#pragma once

#include "model/document/Document.h"
#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::ambient {

/// Sets the value at a path such as `weatherTable.fadeMs`. Only the engine's own fields can be added, so that a slip of
/// the finger adds nothing.
Outcome setByPath(Document& document, const std::string& dotted, const QStringList& words);

/// Gives an unfixed value of `objects` one to preview with, and tells whether there is such a value.
bool assume(Objects& objects, const TreePath& path, const QString& value);
/// Likewise for a typed `PATH=VALUE`. Without an object's name, PATH counts in each object that has it.
Outcome assume(Objects& objects, const QString& assumption);

} // namespace welkin::ambient
