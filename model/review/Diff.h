#pragma once

#include "model/document/Document.h"
#include "model/review/Change.h"

namespace welkin::review {

/// What was read from the two, compared topic by topic, so they may be of any formats. Both must be readable.
Changes changesBetween(const Document& before, const Document& after);

bool meanTheSame(const Changes& changes);

/// The subject and the text.
QString lineOf(const Change& change);

} // namespace welkin::review
