#pragma once

#include "model/open77/authority/Config.h"
#include "model/tree/Literal.h"

namespace welkin::lua {

/// What Open77's weather resource needs of its configuration, where Welkin and its server would get by without.
/// `config` is what was read from `table`, and `text` is the file.
void checkForResource(const Literal& table, const authority::Config& config, std::string_view text,
                      Diagnostics& findings);

} // namespace welkin::lua
