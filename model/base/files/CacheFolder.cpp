#include "model/base/files/CacheFolder.h"

#include <QDir>
#include <QStandardPaths>

namespace welkin {

QString cacheFolder(const QString& topic) {
    QString folder = qEnvironmentVariable("WELKIN_CACHE_DIR");
    if (folder.isEmpty()) folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/welkin";
    return QDir(folder).absoluteFilePath(topic);
}

} // namespace welkin
