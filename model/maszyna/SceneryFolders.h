#pragma once

#include "model/document/FolderResolver.h"

#include <map>

namespace welkin::scenery {

/// By its suffix: a `.scn`, which the game loads, as against a file that a scenery includes.
bool isWholeScenery(const QString& path);

/// The `.scn` files of that folder itself.
QStringList sceneriesIn(FolderListings& listings, const QString& folder);

/// Where the includes of a scenery file start from. For one that is itself an include, that is the nearest folder
/// around it that holds a scenery or is named `scenery`, or else its own.
QString sceneryFolderOf(FolderListings& listings, const QString& path);

/// A scenery's includes all start from one folder, whichever file names them.
class IncludeResolver : public FolderResolver {
public:
    /// The file that each name as written stands for, by the encoding of the file that it stands in.
    using Names = std::map<Encoding, std::map<std::string, std::optional<FileId>, std::less<>>>;

    using FolderResolver::FolderResolver;

    const Names& names() const { return m_byName; }
    /// Where a file of that name is, without reading it. Empty if there is none.
    QString pathOf(const QString& name, const Sources& sources);
    /// Has the names that were not found looked up on the disk again.
    void forgetMissing() override;

private:
    std::optional<FileId> lookUp(std::string_view name, FileId from, Sources& sources) override;
    QString moveTo(const QString& path) override;
    Result<SourceFile> readSource(const QString& path) override;
    QStringList places() const;

    QString m_path;
    Names m_byName;
};

} // namespace welkin::scenery
