#pragma once

#include "model/document/Document.h"

/// The JSON of a `.welkin` file, whether that stands alone or is the companion of a game's file.
namespace welkin::welkin_json {

inline constexpr int version = 1;
inline constexpr std::string_view suffix = ".welkin";

/// The path of one of its members.
TreePath pathOf(std::string_view member);

/// Refuses a newer version.
Result<Literal> read(std::string_view text, FileId file, Diagnostics& findings);

/// Its `site`: the place, the zone, and the start where it gives one.
void readSite(const Literal& root, DocumentContents& contents);
/// What `welkin set FILE site.NAME` does.
Outcome setSite(Document& document, const std::string& name, const std::string& value);

} // namespace welkin::welkin_json
