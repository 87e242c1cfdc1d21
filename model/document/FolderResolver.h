#pragma once

#include "model/document/Folders.h"
#include "model/document/Resolver.h"

#include <QHash>

#include <map>

namespace welkin {

/// Finds files as Windows would: in any letter case, with either slash.
class FolderResolver : public Resolver {
public:
    /// A scenery's includes all start from the root's folder. A script's imports start from the file that names them.
    enum class Rules { Scenery, Script };

    FolderResolver(Rules rules, Folders folders) : m_rules(rules), m_folders(std::move(folders)) {}

    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) override;
    bool has(const QString& name) override { return !find(m_folder, name).isEmpty(); }

private:
    void startOver(const Sources& sources);
    std::optional<FileId> load(const QString& folder, const QString& name, Sources& sources);
    /// Empty if there is no such file.
    QString find(QString folder, const QString& name);

    Rules m_rules;
    Folders m_folders;
    std::optional<QString> m_rootPath;
    QString m_folder;
    std::map<Encoding, std::map<std::string, std::optional<FileId>, std::less<>>> m_byName;
    QHash<QString, FileId> m_byRealPath;
    std::shared_ptr<FolderListings> m_listings = std::make_shared<FolderListings>();
};

/// Windows-1250, as the game's tools write, unless the file starts with a byte-order mark.
Encoding sceneryEncoding(const QByteArray& bytes);

} // namespace welkin
