#include "model/document/Folders.h"

#include <QDir>

namespace welkin {

std::vector<FolderEntry> entriesIn(const QString& folder, FileSupply* supply) {
    if (auto supplied = supply ? supply->entriesIn(folder) : std::nullopt) return std::move(*supplied);
    return entriesOf(folder).value_or(std::vector<FolderEntry>());
}

QString FolderListings::entryOf(const QString& folder, const QString& name) {
    if (name == u"." || name == u"..") return name;
    const QStringList spellings = listingOf(folder).byFoldedName.values(name.toCaseFolded());
    if (spellings.isEmpty()) return {};
    QString entry = spellings.contains(name) ? name : std::ranges::max(spellings);
    if (m_supply) m_supply->fetch(folder + u'/' + entry);
    return entry;
}

QStringList FolderListings::filesIn(const QString& folder, const QString& ending) {
    Listing& listing = listingOf(folder);
    if (const auto known = listing.filesByEnding.constFind(ending); known != listing.filesByEnding.cend())
        return *known;
    QStringList files;
    for (const QString& name : std::as_const(listing.files)) {
        if (!name.endsWith(ending, Qt::CaseInsensitive) || name.startsWith(u'.')) continue;
        files << QDir::cleanPath(folder + u'/' + name);
    }
    files.sort();
    listing.filesByEnding.insert(ending, files);
    return files;
}

FolderListings::Listing& FolderListings::listingOf(const QString& folder) {
    if (const auto known = m_listings.find(folder); known != m_listings.end()) return *known;
    Listing& listing = m_listings[folder];
    for (const FolderEntry& entry : entriesIn(folder, m_supply.get())) {
        listing.byFoldedName.insert(entry.name.toCaseFolded(), entry.name);
        if (entry.kind == FolderEntry::Kind::File) listing.files << entry.name;
    }
    return listing;
}

} // namespace welkin
