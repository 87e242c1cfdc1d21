#pragma once

#include <QString>

namespace welkin {

/// For files that can be made again: in the user's cache, or else where WELKIN_CACHE_DIR says. It may not exist yet.
QString cacheFolder(const QString& topic);

} // namespace welkin
