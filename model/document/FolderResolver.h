#pragma once

#include "model/document/Resolver.h"

#include <QHash>

#include <map>

namespace welkin {

/// Finds files as Windows would: in any letter case, with either slash.
class FolderResolver : public Resolver {
public:
    /// A scenery's includes all start from the root's folder. A script's imports start from the file that names them.
    enum class Rules { Scenery, Script };

    explicit FolderResolver(Rules rules) : m_rules(rules) {}

    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) override;

private:
    void startOver(const Sources& sources);
    std::optional<FileId> load(QString path, const QString& name, Sources& sources);
    QString entryOf(const QString& folder, const QString& name);

    Rules m_rules;
    std::optional<QString> m_rootPath;
    QString m_folder;
    std::map<Encoding, std::map<std::string, std::optional<FileId>, std::less<>>> m_byName;
    QHash<QString, FileId> m_byRealPath;
    QHash<QString, QMultiHash<QString, QString>> m_listings; ///< By folder, then by case-folded name.
};

/// Windows-1250, as the game's tools write, unless the file starts with a byte-order mark.
Encoding sceneryEncoding(const QByteArray& bytes);

} // namespace welkin
