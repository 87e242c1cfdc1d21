#include "model/document/Folders.h"

#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"

#include <QDir>

namespace welkin {

QString FolderListings::entryOf(const QString& folder, const QString& name) {
    if (name == u"." || name == u"..") return name;
    const QStringList spellings = listingOf(folder).byFoldedName.values(name.toCaseFolded());
    if (spellings.isEmpty()) return {};
    return spellings.contains(name) ? name : std::ranges::max(spellings);
}

QStringList FolderListings::filesIn(const QString& folder, const QString& ending) {
    Listing& listing = listingOf(folder);
    if (const auto known = listing.filesByEnding.constFind(ending); known != listing.filesByEnding.cend())
        return *known;
    QStringList files;
    for (const QString& name : std::as_const(listing.byFoldedName)) {
        if (!name.endsWith(ending, Qt::CaseInsensitive) || name.startsWith(u'.')) continue;
        const QString path = QDir::cleanPath(folder + u'/' + name);
        if (isOrdinaryFile(path)) files << path;
    }
    files.sort();
    listing.filesByEnding.insert(ending, files);
    return files;
}

FolderListings::Listing& FolderListings::listingOf(const QString& folder) {
    if (const auto known = m_listings.find(folder); known != m_listings.end()) return *known;
    Listing& listing = m_listings[folder];
    for (const FolderEntry& entry : entriesOf(folder).value_or(std::vector<FolderEntry>()))
        listing.byFoldedName.insert(entry.name.toCaseFolded(), entry.name);
    return listing;
}

} // namespace welkin
