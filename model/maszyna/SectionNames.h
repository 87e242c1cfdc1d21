#pragma once

#include "model/section/Token.h"

namespace welkin::scenery {

// A scenery is made of the same words as a weather section, and is read with the same tools.
using namespace section;

} // namespace welkin::scenery
