#pragma once

#include "model/maszyna/events/Link.h"
#include "model/section/Token.h"

#include <optional>

namespace welkin::scenery {

class WordStream;

/// The words that open and close a block.
using Closing = std::pair<std::string_view, std::string_view>;

/// A part of a scenery that Welkin reads.
struct Block {
    enum class Kind {
        Weather,
        Atmo,
        Time,
        Config,
        Sky,
        Event,       ///< One that sets a weather cell.
        BrokenEvent, ///< One that sets any cell, with too many or too few values.
        Launcher,    ///< One that goes by the clock. Its words are the time and the event's name.
        FirstInit,
        Script,
    };

    Kind kind;
    Token opener;
    Tokens words;
    std::optional<Token> closer;
    std::size_t rootEnd = 0; ///< Where the statement of the root file that holds this block ends.

    bool operator==(const Block&) const = default;
};

/// Reads the top-level statement whose first word the stream has just taken, or steps over it.
/// What it says about events is added to `links`.
std::optional<Block> scanStatement(WordStream& stream, Links& links);

void reportUnclosed(WordStream& stream, Span opener, Closing words);

/// Reads all of the stream as the inside of one weather section.
Block scanBareSection(WordStream& stream);

} // namespace welkin::scenery
