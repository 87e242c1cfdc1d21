#pragma once

#include "model/document/Document.h"

#include <memory>

namespace welkin {

/// All that it takes to go on where the user left off, whatever has become of the files since.
struct UnsavedWork {
    QString title;  ///< What the user knows it by.
    QString origin; ///< For its maker to know it by: the suffix of a format, or where a resource came from.
    std::vector<SourceFile> files;
};

/// The root file and whatever is modified. Nothing if all is saved.
std::optional<UnsavedWork> unsavedWorkOf(const Document& document);

/// With the same edits, unsaved.
Result<std::unique_ptr<Document>> documentWith(const UnsavedWork& work);

} // namespace welkin
