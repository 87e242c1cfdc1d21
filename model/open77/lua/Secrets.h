#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin::lua {

/// Whatever looks like a password, a token or a private key, in code and comments alike. No finding repeats it.
Diagnostics findSecrets(std::string_view text);

} // namespace welkin::lua
