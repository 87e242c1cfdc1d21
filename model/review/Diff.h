#pragma once

#include "model/document/Document.h"
#include "model/review/Change.h"
#include "model/viewing/moment/Shot.h"

namespace welkin::review {

/// What was read from the two, compared topic by topic, so they may be of any formats. Both must be readable.
Changes changesBetween(const Document& before, const Document& after);

/// Between a saved Moment and one of the same view that `document` gives now. The camera and the art do not count.
Changes changesBetween(const Shot& saved, const Shot& now, const Document& document);

bool meanTheSame(const Changes& changes);

/// The subject and the text.
QString lineOf(const Change& change);

} // namespace welkin::review
