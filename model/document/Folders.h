#pragma once

#include "model/base/files/Entries.h"

#include <QHash>
#include <QStringList>

#include <memory>

namespace welkin {

/// Puts files on the disk only when they are asked for, as from a revision of a repository.
class FileSupply {
public:
    virtual ~FileSupply() = default;

    /// What the folder would hold if all were there. Nothing for a folder that is not of its making.
    virtual std::optional<std::vector<FolderEntry>> entriesIn(const QString& folder) = 0;
    /// Makes that file or folder, if it has one.
    virtual void fetch(const QString& path) = 0;
};

/// From the supply, which may be null, or else from the disk.
std::vector<FolderEntry> entriesIn(const QString& folder, FileSupply* supply);

/// What folders hold. Each is listed once, so documents that are read together share one of these.
class FolderListings {
public:
    explicit FolderListings(std::shared_ptr<FileSupply> supply = nullptr) : m_supply(std::move(supply)) {}

    /// Has each folder listed anew.
    void forget() { m_listings.clear(); }
    /// How the folder spells that name, which may be given in any letter case. Empty if it has no such entry.
    QString entryOf(const QString& folder, const QString& name);

    /// The paths of the files in that folder itself whose names end so, in any letter case. Hidden ones are left out.
    QStringList filesIn(const QString& folder, const QString& ending);

private:
    struct Listing {
        QMultiHash<QString, QString> byFoldedName;
        QStringList files;
        QHash<QString, QStringList> filesByEnding;
    };

    Listing& listingOf(const QString& folder);

    std::shared_ptr<FileSupply> m_supply;
    QHash<QString, Listing> m_listings;
};

/// Where a document looks for its other files.
struct Folders {
    /// The game's own folder of includes, for those that a file does not bring along. It may be empty.
    QString gameIncludes;
    /// Null for a document that lists its folders itself.
    std::shared_ptr<FolderListings> listings;
    /// Null where all files are on the disk already.
    std::shared_ptr<FileSupply> supply;
};

} // namespace welkin
