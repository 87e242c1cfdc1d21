#pragma once

#include "model/engine1681/typescript/TypeScriptDocument.h"

namespace welkin::typescript {

/// A game's folder: all its scripts, as one document. Its root is the folder itself, which has no text.
class TypeScriptFolder : public TypeScriptDocument {
public:
    explicit TypeScriptFolder(const Opening& opening);

    bool mayHaveOtherFiles() const override;
    void lookForFiles() override;

private:
    Result<std::vector<FileId>> ownFiles(Sources& sources, Diagnostics& findings) override;
    std::vector<const Module*> searchedModules(Sources& sources, const std::vector<FileId>& files,
                                               const Program::Update& update) override;
    Result<QStringList> listScripts() const;
    void unlockOwnFiles(Sources& sources);

    std::shared_ptr<FileSupply> m_supply;
    QStringList m_listed; ///< Empty until the folder has been listed.
    std::vector<FileId> m_files;
    std::unordered_map<FileId, bool> m_mentionsAmbience;
    std::size_t m_filesLookedAt = 1; ///< The root stays locked.
};

} // namespace welkin::typescript
