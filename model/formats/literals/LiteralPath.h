#pragma once

#include "model/formats/literals/Literal.h"

#include <functional>

namespace welkin {

/// The child that a dotted path starts with, which is taken off the path. A key may hold dots itself.
const Literal* takeStep(const Literal& parent, std::string_view& path);

/// The value at a path such as `places.meadow.1.weight`, or null.
const Literal* literalAt(const Literal& root, std::string_view path);

/// Visits `root` and everything in it, each with its path, except inside a value for which `visit` returns false.
void walk(const Literal& root, const std::function<bool(const Literal&, const std::string& path)>& visit);

} // namespace welkin
