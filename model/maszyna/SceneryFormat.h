#pragma once

#include "model/document/Format.h"

namespace welkin::scenery {

Format sceneryFormat();

} // namespace welkin::scenery
