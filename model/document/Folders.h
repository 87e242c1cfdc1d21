#pragma once

#include <QHash>
#include <QStringList>

#include <memory>

namespace welkin {

/// By its suffix: a `.scn`, which the game loads, as against a file that a scenery includes.
bool isWholeScenery(const QString& path);

/// What folders hold. Each is listed once, so documents that are read together share one of these.
class FolderListings {
public:
    /// How the folder spells that name, which may be given in any letter case. Empty if it has no such entry.
    QString entryOf(const QString& folder, const QString& name);

    /// The `.scn` files of that folder itself.
    QStringList sceneriesIn(const QString& folder);

    /// Where the includes of a scenery file start from. For one that is itself an include, that is the nearest folder
    /// around it that holds a scenery or is named `scenery`, or else its own.
    QString sceneryFolderOf(const QString& path);

private:
    struct Listing {
        QMultiHash<QString, QString> byFoldedName;
        QStringList sceneries;
    };

    const Listing& listingOf(const QString& folder);

    QHash<QString, Listing> m_listings;
};

/// Where a document looks for its other files.
struct Folders {
    /// The game's own `scenery` folder, for the includes that a scenery does not bring along. It may be empty.
    QString gameScenery;
    /// Null for a document that lists its folders itself.
    std::shared_ptr<FolderListings> listings;
};

} // namespace welkin
