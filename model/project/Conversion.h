#pragma once

#include "model/project/Formats.h"

namespace welkin {

/// A new file of another format with all of `document` that this format can hold, as it was meant.
Result<Conversion> convert(const Document& document, const Format& to);

} // namespace welkin
