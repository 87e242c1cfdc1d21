#pragma once

#include "model/open77/lua/language/Chunk.h"

#include <memory>

namespace welkin::lua {

/// The tree of a file of Lua 5.4, or its first syntax error. `text` must outlive the tree.
Result<std::unique_ptr<Chunk>> parse(std::string_view text);

} // namespace welkin::lua
