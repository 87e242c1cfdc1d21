#pragma once

#include "model/document/Document.h"

namespace welkin {

Format welkinFormat();

/// What every document gets from its `.welkin` JSON, whatever its format: the objects, and the checks of all keys.
void readWelkinParts(const Document& document, DocumentContents& contents, Diagnostics& findings);

/// The members of a document's `.welkin` JSON that belong to no other `ContentKind` than `Notes`.
std::vector<Literal> notesOf(const Document& document);

} // namespace welkin
