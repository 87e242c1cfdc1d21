#pragma once

#include "model/tree/Dialect.h"

namespace welkin::lua {

const Dialect& dialect();

} // namespace welkin::lua
