#pragma once

#include "model/document/Document.h"
#include "model/document/FolderResolver.h"
#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// A game's TypeScript or JavaScript, with the files that it imports and those that its companion joins to it.
/// It is read, and never run.
class TypeScriptFile : public Document {
public:
    /// The list of further files in the companion.
    static constexpr auto joinedKey = "scripts";

    explicit TypeScriptFile(const Opening& opening)
        : TypeScriptFile(opening, std::make_unique<FolderResolver>(opening)) {}
    TypeScriptFile(const Opening& opening, std::unique_ptr<Resolver> resolver);

    Outcome set(const QString& key, const QStringList& values) override;
    Edit typeUpdatesFor(const std::string& oldText, const Literal& value) const override;
    bool isReadable() const override { return m_isReadable; }

private:
    void forgetIncludes() override { m_parsed.clear(); }
    DocumentContents read(Sources& sources) override;
    std::vector<FileId> joinedFiles(Sources& sources, Diagnostics& findings);

    std::unique_ptr<Resolver> m_resolver;
    ParsedFiles m_parsed;
    bool m_isReadable = false;
};

/// Adds a file to those that are read and edited with the document.
Outcome joinFile(Document& document, const QString& path);
Outcome leaveFileOut(Document& document, std::size_t index);

} // namespace welkin::typescript
