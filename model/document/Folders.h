#pragma once

#include <QHash>
#include <QStringList>

#include <memory>

namespace welkin {

/// What folders hold. Each is listed once, so documents that are read together share one of these.
class FolderListings {
public:
    /// How the folder spells that name, which may be given in any letter case. Empty if it has no such entry.
    QString entryOf(const QString& folder, const QString& name);

    /// The paths of the files in that folder itself whose names end so, in any letter case. Hidden ones are left out.
    QStringList filesIn(const QString& folder, const QString& ending);

private:
    struct Listing {
        QMultiHash<QString, QString> byFoldedName;
        QHash<QString, QStringList> filesByEnding;
    };

    Listing& listingOf(const QString& folder);

    QHash<QString, Listing> m_listings;
};

/// Where a document looks for its other files.
struct Folders {
    /// The game's own folder of includes, for those that a file does not bring along. It may be empty.
    QString gameIncludes;
    /// Null for a document that lists its folders itself.
    std::shared_ptr<FolderListings> listings;
};

} // namespace welkin
