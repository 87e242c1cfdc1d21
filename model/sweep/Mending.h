#pragma once

#include "model/document/Document.h"

namespace welkin {

/// The named folders and files, and the folders of those files, with every link followed.
class Bounds {
public:
    explicit Bounds(const QStringList& paths);

    bool hold(const QString& realPath) const;

private:
    QStringList m_files;
    QStringList m_folders; ///< Each ends in a slash.
};

/// Makes the safe repairs in the files that may be touched, and saves all of them or none.
/// An include stays as it is if the repair would change what another scenery of its folder means.
Outcome mend(Document& document, const std::function<bool(FileId)>& mayTouch);

} // namespace welkin
