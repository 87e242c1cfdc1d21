#pragma once

#include "model/formats/scenery/Token.h"

#include <optional>

namespace welkin::scenery {

class WordStream;

/// A part of a scenery that Welkin reads.
struct Block {
    enum class Kind { Weather, Atmo, Time, Config, Sky, Event };

    Kind kind;
    Token opener;
    Tokens words;
    std::optional<Token> closer;
    std::size_t rootEnd = 0; ///< Where the statement of the root file that holds this block ends.

    bool operator==(const Block&) const = default;
};

/// Reads the top-level statement whose first word the stream has just taken, or steps over it.
std::optional<Block> scanStatement(WordStream& stream);

/// Reads all of the stream as the inside of one weather section.
Block scanBareSection(WordStream& stream);

} // namespace welkin::scenery
