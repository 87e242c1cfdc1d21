#pragma once

#include <string>

namespace welkin::test {

/// A `config.lua` in ordinary Lua. That of an odd seed also asks the platform for things, as `RealLua` provides it.
std::string anyLuaProgram(unsigned seed);

} // namespace welkin::test
