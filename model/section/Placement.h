#pragma once

#include "model/base/files/Sources.h"
#include "model/section/WordBlock.h"

#include <span>

/// Patches that put text into a scenery, or take it out, the way its author would have.
namespace welkin::section {

/// Removes words with the space around them, and their line if nothing else is on it. Comments stay.
Edit removal(const Sources& sources, std::span<const Token> words);

/// Puts entries before a word of `block`: on lines of their own if that word starts a line.
Patch insertionBefore(const Sources& sources, const WordBlock& block, const Token& word,
                      const std::vector<std::string>& entries);

/// Puts entries after all the others of a block.
Patch insertionAtEnd(const Sources& sources, const WordBlock& block, const std::vector<std::string>& entries);

/// Puts a statement on a line of its own after the one that ends at `offset` of the root file.
Patch statementAfter(const Sources& sources, std::size_t offset, std::string_view statement);

/// Puts a statement at the top of the root file, below the comments that launchers read.
Patch statementAtTop(const Sources& sources, std::string_view statement);

} // namespace welkin::section
