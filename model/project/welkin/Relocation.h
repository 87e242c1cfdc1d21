#pragma once

#include "model/document/Document.h"

namespace welkin::welkin_json {

/// After Save As, rewrites the paths of pictures and scripts that would no longer lead to their files.
/// `formerPath` is empty for a document that had none.
Outcome relocate(Document& document, const QString& formerPath);

} // namespace welkin::welkin_json
