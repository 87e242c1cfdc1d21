#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/document/Folders.h"
#include "model/review/versions/GitObjects.h"

#include <QTemporaryDir>

#include <map>

namespace welkin::review {

/// A revision of a git repository, as a temporary folder that gets only the files which a reader asks for. A route's
/// repository may hold gigabytes, and its working tree and index are never touched.
class Revision final : public FileSupply {
public:
    /// Of the repository that `folder` lies in.
    static Result<std::shared_ptr<Revision>> open(const QString& name, const QString& folder);
    ~Revision() override;

    /// What stands for the top of the repository, and for the folder that it was opened from.
    const QString& top() const { return m_top; }
    const QString& here() const { return m_here; }

    std::optional<std::vector<FolderEntry>> entriesIn(const QString& folder) override;
    void fetch(const QString& path) override;
    /// Ends git, on the thread that opened it, and tells whether all that was asked for has come. The files stay.
    Outcome finish();

private:
    struct Entry {
        FolderEntry::Kind kind;
        QByteArray id;
        bool isFolder;
        bool isFetched = false;
    };
    using Tree = std::map<QString, Entry>;

    Revision() = default;
    /// Its path from the top. Nothing if it lies elsewhere.
    std::optional<QString> inside(const QString& path) const;
    Entry* entryAt(const QString& inside);
    Tree& treeAt(const QString& inside);
    Tree readTree(const QByteArray& id, const QString& inside);
    void copyOut(const Entry& entry, const QString& path);

    QString m_name;
    QTemporaryDir m_temporary;
    QString m_top;
    QString m_here;
    std::unique_ptr<GitObjects> m_git;
    Entry m_root{FolderEntry::Kind::Folder, {}, true};
    std::map<QString, Tree> m_trees;
    QString m_failure;
};

} // namespace welkin::review
