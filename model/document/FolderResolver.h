#pragma once

#include "model/document/Resolver.h"

#include <QHash>

#include <map>

namespace welkin {

/// Finds files below the root file's folder as Windows would: in any letter case, with either slash.
class FolderResolver : public Resolver {
public:
    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) override;

private:
    void startOver(const Sources& sources);
    std::optional<FileId> load(const QString& name, Sources& sources);
    QString entryOf(const QString& folder, const QString& name);

    std::optional<QString> m_rootPath;
    QString m_folder;
    std::map<Encoding, std::map<std::string, std::optional<FileId>, std::less<>>> m_byName;
    QHash<QString, FileId> m_byRealPath;
    QHash<QString, QMultiHash<QString, QString>> m_listings; ///< By folder, then by case-folded name.
};

/// Windows-1250, as the game's tools write, unless the file starts with a byte-order mark.
Encoding sceneryEncoding(const QByteArray& bytes);

} // namespace welkin
