#pragma once

#include "model/tree/ScriptLexer.h"

namespace welkin::lua {

using typescript::Token;
using typescript::Tokens;

/// The tokens of Lua 5.4, without its comments, and an `End`. Each is a view of `text`, and keywords are names.
Result<Tokens> tokenize(std::string_view text, FileId file);

/// Nothing for a malformed number.
std::optional<double> numberOf(std::string_view written);
/// The bytes that a quoted or long string stands for.
std::string stringOf(std::string_view written);

bool isKeyword(std::string_view name);
/// The length of the `[==[` that `text` starts with, or 0.
std::size_t longBracketLength(std::string_view text);

} // namespace welkin::lua
