#pragma once

#include "model/tree/Literal.h"

#include <functional>

namespace welkin {

/// Whether a dotted path is `step`, or goes on from it.
bool startsWithStep(std::string_view path, std::string_view step);

/// Null if there is none, or if it is of another kind, which `findings` is then told.
const Literal* memberOfKind(const Literal& object, std::string_view name, Literal::Kind kind, const char* example,
                            Diagnostics& findings);

/// The child that a dotted path starts with, which is taken off the path. A key may hold dots itself.
const Literal* takeStep(const Literal& parent, std::string_view& path);

/// The child with that key or index, or null.
const Literal* childAt(const Literal& parent, std::string_view step);

/// The value at a path such as `places.meadow.1.weight`, or null.
const Literal* literalAt(const Literal& root, std::string_view path);

/// Visits `root` and everything in it, each with its path, except inside a value for which `visit` returns false.
void walk(const Literal& root, const std::function<bool(const Literal&, const std::string& path)>& visit);

} // namespace welkin
