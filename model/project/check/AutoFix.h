#pragma once

#include "model/document/Document.h"
#include "model/document/Folders.h"

#include <QSet>

namespace welkin {

/// The named folders and files, and the folders of those files, with every link followed.
class Bounds {
public:
    explicit Bounds(const QStringList& paths);

    bool hold(const QString& realPath) const;

private:
    QSet<QString> m_files;
    QStringList m_folders; ///< Each ends in a slash.
};

/// Makes the safe repairs in one document after another. An include stays as it is if the repair would change what
/// another scenery of its folder means.
class AutoFixer {
public:
    explicit AutoFixer(Folders folders) : m_folders(std::move(folders)) {}

    /// Repairs the files that may be touched, and saves all of them or none. Answers with their paths.
    Result<QStringList> fix(Document& document, const std::function<bool(FileId)>& mayTouch);

private:
    /// The sceneries that read a file, by its real path.
    using Users = QHash<QString, QStringList>;

    const Users& usersIn(const QString& folder, const SharedIncludes& rules);
    std::vector<FileId> harmfulTo(const QString& user, const Document& repaired) const;
    std::vector<FileId> harmfulToOthers(const Document& repaired);

    Folders m_folders;
    QHash<QString, Users> m_usersByFolder;
    QSet<QString> m_spared; ///< Real paths.
};

} // namespace welkin
