#pragma once

#include "model/document/Document.h"

/// A sample's includes are compiled into the studio, but are read from the disk like any others.
namespace welkin {

/// Unpacks them into the user's cache, and gives that folder.
QString unpackSampleIncludes();

/// Copies those that the document uses to where a file at `newPath` finds them. If another file is in the way of one,
/// it refuses, and writes none.
Outcome bringSampleIncludes(const Document& document, const QString& newPath, const Document::JobRunner& run);

} // namespace welkin
