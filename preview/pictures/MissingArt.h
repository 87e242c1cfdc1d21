#pragma once

#include "model/moment/Shot.h"

namespace welkin {

/// A Moment holds only the name and the fingerprint of its backdrop, and the name of a sprite that is too large. This
/// looks for such files in `folders`, and reports each picture that is missing or has changed. `atHand` is a backdrop
/// that has been read already: if it is the right picture it serves under any name.
Diagnostics fetchMissingArt(Shot& shot, const QStringList& folders, const ambient::UserPicture& atHand = {});

} // namespace welkin
