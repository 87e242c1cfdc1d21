#pragma once

#include "model/tree/Dialect.h"
#include "model/tree/Literal.h"

namespace welkin {

/// A value as source text: on one line where it is short and flat, else a child to a line.
/// A member whose key names a colour is written as a colour.
std::string writeLiteral(const Literal& value, const Dialect& dialect, std::size_t indent = 0);

/// `key: value`.
std::string writeMember(const Literal& member, const Dialect& dialect, std::size_t indent = 0);

} // namespace welkin
