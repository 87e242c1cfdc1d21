#pragma once

#include "model/engine1681/typescript/TypeScriptDocument.h"

namespace welkin::typescript {

/// One script, with those that its companion joins to it.
class TypeScriptFile : public TypeScriptDocument {
public:
    /// The list of further files in the companion.
    static constexpr auto joinedKey = "scripts";

    explicit TypeScriptFile(const Opening& opening, std::unique_ptr<Resolver> resolver = nullptr);

private:
    Result<std::vector<FileId>> ownFiles(Sources& sources, Diagnostics& findings) override;
    std::vector<const Module*> searchedModules(Sources& sources, const std::vector<FileId>& files,
                                               const Program::Update& update) override;
};

/// Adds a file to those that are read and edited with the document.
Outcome joinFile(Document& document, const QString& path);
Outcome leaveFileOut(Document& document, std::size_t index);

} // namespace welkin::typescript
