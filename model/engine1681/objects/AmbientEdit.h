#pragma once

#include "model/document/Document.h"

namespace welkin::ambient {

/// Typed words as a value: a number, a colour, a switch or a name, or a list of them. `like` is what they replace.
Literal literalOf(const QStringList& words, const Literal& like = {});

/// Sets the value at a path such as `weatherTable.fadeMs`. Only the engine's own fields can be added, so that a slip of
/// the finger adds nothing.
Outcome setByPath(Document& document, const std::string& path, const QStringList& words);

/// Gives an unfixed value of `objects` one to preview with. `assumption` is `PATH=VALUE`.
Outcome assume(std::vector<Object>& objects, const QString& assumption);

} // namespace welkin::ambient
