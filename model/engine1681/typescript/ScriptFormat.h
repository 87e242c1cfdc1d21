#pragma once

#include "model/document/Format.h"

namespace welkin::script {

Format scriptFormat();

} // namespace welkin::script
