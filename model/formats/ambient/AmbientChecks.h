#pragma once

#include "model/formats/ambient/AmbientObject.h"

namespace welkin::ambient {

/// What is wrong with an object, what in it is unfixed, and where the engine will do something unexpected with it.
void checkObject(const Object& object, Diagnostics& diagnostics);

} // namespace welkin::ambient
