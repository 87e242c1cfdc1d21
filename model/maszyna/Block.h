#pragma once

#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/Mention.h"
#include "model/section/WordBlock.h"
#include "model/section/WordStream.h"

#include <optional>

namespace welkin::scenery {

/// The words that open and close a block.
using Closing = std::pair<std::string_view, std::string_view>;

/// A part of a scenery that Welkin reads.
struct Block : WordBlock {
    enum class Kind {
        Weather,
        Atmo,
        Time,
        Config,
        Sky,
        Event,       ///< One that sets a weather cell.
        BrokenEvent, ///< One that sets any cell, with too many or too few values.
        Launcher,    ///< One that goes by the clock. Its words are the time and the event's name. It has a closer
                     ///< unless it names a second event.
        FirstInit,
        Script,
        Terrain, ///< Its word names a `.sbt`.
    };

    Block(Kind itsKind, Token itsOpener, Tokens itsWords = {})
        : WordBlock{std::move(itsOpener), std::move(itsWords)}, kind(itsKind) {}

    Kind kind;
    std::size_t rootEnd = 0; ///< Where the statement of the root file that holds this block ends.

    bool operator==(const Block&) const = default;
};

struct GeometryScan;

/// Reads the top-level statement whose first word the stream has just taken, or steps over it.
/// What it says about events is added to `links`.
std::optional<Block> scanStatement(WordStream& stream, Links& links, GeometryScan& geometry);

/// Takes all up to the closing word, and that too.
void stepOver(WordStream& stream, Span opener, Closing words);
void reportUnclosed(WordStream& stream, Span opener, Closing words);

} // namespace welkin::scenery
