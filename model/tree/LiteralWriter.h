#pragma once

#include "model/tree/Literal.h"

namespace welkin {

/// A value as source text: on one line where it is short and flat, else a child to a line.
/// A member whose key names a colour is written as a colour.
std::string writeLiteral(const Literal& value, Syntax syntax, std::size_t indent = 0);

std::string writeKey(const std::string& key, Syntax syntax);

/// `key: value`.
std::string writeMember(const Literal& member, Syntax syntax, std::size_t indent = 0);

} // namespace welkin
