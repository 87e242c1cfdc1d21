#pragma once

#include "model/viewing/moment/Shot.h"

namespace welkin {

/// Where the Moment's pictures would lie in those folders.
QStringList artFilesOf(const Shot& shot, const QStringList& folders);

/// Of a large backdrop a Moment holds only the name and the fingerprint, and of a large sprite the name. This unpacks a
/// small backdrop, looks for the others in `folders`, and reports each picture that is missing or has changed. `atHand`
/// is a backdrop that has been read already: if it is the right picture it serves under any name.
Diagnostics fetchMissingArt(Shot& shot, const QStringList& folders, const ambient::UserPicture& atHand = {});

} // namespace welkin
