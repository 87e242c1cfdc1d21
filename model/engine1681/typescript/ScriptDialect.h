#pragma once

#include "model/tree/Dialect.h"

namespace welkin::script {

const Dialect& dialect();

} // namespace welkin::script
