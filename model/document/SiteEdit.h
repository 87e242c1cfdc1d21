#pragma once

#include "model/document/Document.h"

namespace welkin {

/// In degrees north, degrees east, and hours ahead of UTC.
enum class SiteField { Latitude, Longitude, UtcOffset };

/// Writes it into the `site` of the `.welkin` JSON. It is for a document that `hasSite`.
Outcome setSiteField(Document& document, SiteField field, double value);

} // namespace welkin
