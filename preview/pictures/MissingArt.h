#pragma once

#include "model/moment/Shot.h"

namespace welkin {

/// A Moment holds only the name of its backdrop, and of a sprite that is too large. This looks for such files in
/// `folders`, and reports each picture that the Moment has to go without.
Diagnostics fetchMissingArt(Shot& shot, const QStringList& folders);

} // namespace welkin
