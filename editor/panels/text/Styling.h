#pragma once

#include "model/tree/Literal.h"

namespace welkin {

/// The first five are those of `scenery::WordRole`.
enum class TextStyle : char { Plain, Block, Entry, Value, Number, Quote, LineComment, BlockComment, Template };

/// A style for each byte of whole lines. `open` is the style of the line break before them. No syntax means a scenery.
std::string stylesOf(std::string_view text, TextStyle open, std::optional<Syntax> syntax);

} // namespace welkin
