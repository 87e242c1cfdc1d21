#pragma once

#include "model/document/Folders.h"
#include "model/document/Resolver.h"

namespace welkin::typescript {

/// Finds a file by a path that starts at the folder of another, in any letter case. Thousands of modules name the same
/// few, so each answer is kept.
class ModuleResolver : public Resolver {
public:
    explicit ModuleResolver(const Folders& folders) : m_listings(folders.supply) {}

    std::optional<FileId> resolve(std::string_view name, FileId from, Sources& sources) override;
    void forgetMissing() override;

private:
    void startOver(const Sources& sources);
    std::optional<FileId> load(const QString& path, Sources& sources);
    /// As the disk spells it. Empty if it has no such file or folder.
    QString spellingOf(const QString& path);

    std::optional<QString> m_rootPath;
    FolderListings m_listings;
    QHash<QString, std::optional<FileId>> m_byPath;
    QHash<QString, FileId> m_byRealPath;
};

} // namespace welkin::typescript
