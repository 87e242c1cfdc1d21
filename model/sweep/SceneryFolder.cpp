#include "model/sweep/SceneryFolder.h"

#include <QDir>
#include <QFileInfo>

namespace welkin {

bool isWholeScenery(const QString& path) {
    return path.endsWith(u".scn", Qt::CaseInsensitive);
}

QString sceneryFolderOf(const QString& path) {
    // Far enough for any real layout, and short of a stray scenery in someone's home folder.
    constexpr int mostLevels = 6;
    const QFileInfo file(path);
    if (path.isEmpty() || isWholeScenery(path)) return file.path();
    QDir folder = file.absoluteDir();
    for (int level = 0; level < mostLevels; ++level) {
        if (folder.dirName().compare(u"scenery", Qt::CaseInsensitive) == 0 || !sceneriesIn(folder.path()).isEmpty())
            return QDir::cleanPath(file.path() + QStringLiteral("/..").repeated(level));
        if (!folder.cdUp()) break;
    }
    return file.path();
}

QStringList sceneriesIn(const QString& folder) {
    QStringList paths = QDir(folder).entryList({QStringLiteral("*.scn")}, QDir::Files, QDir::Name);
    for (QString& path : paths) path = QDir::cleanPath(folder + u'/' + path);
    return paths;
}

} // namespace welkin
