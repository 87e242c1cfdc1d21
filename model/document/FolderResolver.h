#pragma once

#include "model/document/Format.h"
#include "model/document/Resolver.h"

#include <QHash>

namespace welkin {

/// Finds files as Windows would: in any letter case, with either slash. Unless a format has rules of its own, a name
/// starts from the file that it stands in.
class FolderResolver : public Resolver {
public:
    explicit FolderResolver(const Opening& opening) : m_format(opening.format), m_folders(opening.folders) {}

    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) final;

protected:
    virtual std::optional<FileId> lookUp(std::string_view name, FileId from, Sources& sources);
    /// Told of the root file's path at first, and whenever it changes. Gives the folder that its names start from.
    virtual QString moveTo(const QString& path);

    virtual Result<SourceFile> readSource(const QString& path);

    /// Catches up with the root file's path.
    void follow(const Sources& sources);
    /// Empty if there is no such file.
    QString find(QString folder, const QString& name);
    std::optional<FileId> load(const QString& folder, const QString& name, Sources& sources);
    const Format& format() const { return m_format; }
    const QString& home() const { return m_home; }
    const Folders& folders() const { return m_folders; }
    FolderListings& listings() { return *m_listings; }

private:
    void startOver(const Sources& sources);

    const Format& m_format;
    Folders m_folders;
    std::optional<QString> m_rootPath;
    QString m_home;
    QHash<QString, FileId> m_byRealPath;
    std::shared_ptr<FolderListings> m_listings = std::make_shared<FolderListings>();
};

} // namespace welkin
