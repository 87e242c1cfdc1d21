#pragma once

#include "model/section/BareSection.h"

/// A weather section that is kept in a JSON string.
namespace welkin::section {

/// With every span moved to where it stands in the file.
WrittenSky readSkyString(const Sources& sources, const Literal& string, Diagnostics& findings);

/// Edits the string at `path`. Where there is none yet, the edit starts from `startingText`.
Outcome editSkyString(Document& document, const TreePath& path, const SectionEdit& edit,
                      std::string_view startingText = {});
/// Refuses a text with a fault that is more than a misreading by the game.
Outcome checkSkyText(std::string_view text);

/// The words that could be typed at a place, if that is inside the `sky` of the `.welkin` JSON or of one of its
/// presets.
std::vector<std::string_view> skyWordsAt(const Document& document, Span place);

} // namespace welkin::section
