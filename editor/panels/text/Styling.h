#pragma once

#include "model/tree/Dialect.h"

namespace welkin {

/// The first five are those of `section::WordRole`.
enum class TextStyle : char { Plain, Block, Entry, Value, Number, Quote, LineComment, BlockComment, Template };

/// A style for each byte of whole lines. `open` is the style of the line break before them. Without a dialect,
/// the text is words, as in a weather section.
std::string stylesOf(std::string_view text, TextStyle open, const Dialect* dialect);

} // namespace welkin
