#pragma once

#include "model/document/Format.h"

namespace welkin::lua {

Format configFormat();

} // namespace welkin::lua
