#include <QDir>
#include <QTemporaryDir>

namespace {

/// Part of every test program: it, and the programs that it starts, leave the developer's cache alone.
const QTemporaryDir ownCache(QDir::temp().filePath("welkin-cache-XXXXXX"));
[[maybe_unused]] const bool hasOwnCache = qputenv("WELKIN_CACHE_DIR", ownCache.path().toLocal8Bit());

} // namespace
