#pragma once

#include "model/document/Document.h"
#include "model/engine1681/typescript/CodeBehind.h"
#include "model/engine1681/typescript/values/ChangeCache.h"
#include "model/engine1681/typescript/writing/ScriptIdiom.h"

namespace welkin::typescript {

/// Some of a game's TypeScript or JavaScript, with the files that it imports. It is read, and never run.
class TypeScriptDocument : public Document {
public:
    Outcome set(const QString& key, const QStringList& values) override;
    const Idiom* idiom() const override { return &m_idiom; }
    std::vector<Span> codeBehind(Span place) const override { return m_codeBehind->at(place); }
    bool isReadable() const override { return m_isReadable; }
    bool mayHaveOtherFiles() const override;
    void lookForFiles() override;

    /// Its modules are valid until the next edit.
    Program& program() const { return *m_program; }
    const ChangeCache& changeCache() const { return m_changes; }

protected:
    /// Without a resolver, it finds its files on the disk.
    explicit TypeScriptDocument(const Opening& opening, std::unique_ptr<Resolver> resolver = nullptr);

    /// Those that are read whether or not another imports them.
    virtual Result<std::vector<FileId>> ownFiles(Sources& sources, Diagnostics& findings) = 0;
    /// Those of them in which to look for the engine's objects.
    virtual std::vector<const Module*> searchedModules(Sources& sources, const std::vector<FileId>& files,
                                                       const Program::Update& update) = 0;
    /// While that file is broken, the document is.
    void needFile(FileId file) { m_needed.insert(file); }
    Resolver& resolver() { return *m_resolver; }

private:
    void forgetIncludes() override;
    DocumentContents read(Sources& sources) override;
    bool resume(Sources& sources) override;
    /// Gives the modules to search.
    Result<std::vector<const Module*>> parseChanges(Sources& sources, Diagnostics& findings);
    Outcome checkNeededFiles() const;
    Outcome readObjects(const std::vector<const Module*>& modules, DocumentContents& contents);
    std::vector<FileId> filesInUse(const std::vector<const Module*>& modules) const;

    std::unique_ptr<Resolver> m_resolver;
    std::unique_ptr<Program> m_program;
    std::unique_ptr<CodeBehind> m_codeBehind;
    ChangeCache m_changes;
    ScriptIdiom m_idiom{*this};
    std::set<FileId> m_needed; ///< With those that went into the last good contents.
    bool m_isReadable = false;
};

} // namespace welkin::typescript
