#pragma once

#include "model/tree/Literal.h"
#include "model/tree/TreePath.h"

#include <functional>

namespace welkin {

/// Null if there is none, or if it is of another kind, which `findings` is then told.
const Literal* memberOfKind(const Literal& object, std::string_view name, Literal::Kind kind, const char* example,
                            Diagnostics& findings);

// Each is null if there is none.
const Literal* childAt(const Literal& parent, const PathStep& step);
const Literal* literalAt(const Literal& root, const PathSteps& steps);

/// The index or the key of `parent.children[position]`.
PathStep stepTo(const Literal& parent, std::size_t position);

/// Visits `root` and everything in it, each with the way to it, except inside a value for which `visit` returns false.
using LiteralVisitor = std::function<bool(const Literal& value, const PathSteps& steps)>;
void walk(const Literal& root, const LiteralVisitor& visit);

} // namespace welkin
