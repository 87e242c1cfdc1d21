#pragma once

#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::ambient {

/// The objects as members of a `.welkin` file, without the values that are unfixed. `leftBehind` gets the names of
/// what is left out.
std::vector<Literal> fixedObjects(const Objects& objects, QStringList& leftBehind);

} // namespace welkin::ambient
