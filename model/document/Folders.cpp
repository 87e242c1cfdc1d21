#include "model/document/Folders.h"

#include "model/base/files/Paths.h"

#include <QDir>
#include <QFileInfo>

namespace welkin {

bool isWholeScenery(const QString& path) {
    return path.endsWith(u".scn", Qt::CaseInsensitive);
}

QString FolderListings::entryOf(const QString& folder, const QString& name) {
    if (name == u"." || name == u"..") return name;
    const QStringList spellings = listingOf(folder).byFoldedName.values(name.toCaseFolded());
    if (spellings.isEmpty()) return {};
    return spellings.contains(name) ? name : std::ranges::max(spellings);
}

QStringList FolderListings::sceneriesIn(const QString& folder) {
    return listingOf(folder).sceneries;
}

QString FolderListings::sceneryFolderOf(const QString& path) {
    // Far enough for any real layout, and short of a stray scenery in someone's home folder.
    constexpr int mostLevels = 6;
    const QFileInfo file(path);
    if (path.isEmpty() || isWholeScenery(path)) return file.path();
    QString folder = file.absolutePath();
    for (int level = 0; level < mostLevels; ++level) {
        if (folder.endsWith(u"/scenery", Qt::CaseInsensitive) || !sceneriesIn(folder).isEmpty())
            return QDir::cleanPath(file.path() + QStringLiteral("/..").repeated(level));
        folder = QFileInfo(folder).path();
    }
    return file.path();
}

const FolderListings::Listing& FolderListings::listingOf(const QString& folder) {
    if (const auto known = m_listings.constFind(folder); known != m_listings.cend()) return *known;
    Listing& listing = m_listings[folder];
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(nativePath(folder), unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const QString name = pathFromNative(entry->path().filename());
        listing.byFoldedName.insert(name.toCaseFolded(), name);
        if (isWholeScenery(name) && !name.startsWith(u'.') && entry->is_regular_file(unreadable))
            listing.sceneries << QDir::cleanPath(folder + u'/' + name);
    }
    listing.sceneries.sort();
    return listing;
}

} // namespace welkin
