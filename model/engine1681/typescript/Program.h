#pragma once

#include "model/document/Resolver.h"
#include "model/engine1681/typescript/parser/Module.h"

#include <unordered_map>

namespace welkin::typescript {

/// A file as it was last parsed. It is used again until the file's bytes change.
struct ParsedFile {
    QByteArray bytes; ///< The module points into them.
    Result<std::unique_ptr<Module>> module;
    std::unordered_map<std::string, std::optional<FileId>> importedFiles;
};

using ParsedFiles = std::map<FileId, ParsedFile>;

/// Some modules and all that they import by relative paths, with the links between them. It must not outlive an edit.
class Program {
public:
    using Exports = std::unordered_map<std::string_view, const Declaration*>;

    Program(Sources& sources, Resolver* resolver, ParsedFiles& parsed)
        : m_sources(sources), m_resolver(resolver), m_parsed(parsed) {}

    /// Takes in a file and its imports. An import that is missing or broken is left out.
    Result<const Module*> add(FileId file);
    const std::map<FileId, const Module*>& modules() const { return m_modules; }
    const Sources& sources() const { return m_sources; }

    /// Those files, and all that import one of them, however indirectly.
    std::set<FileId> withImporters(std::set<FileId> files) const;

    /// With those that it passes on.
    const Exports& exportsOf(const Module& module);
    /// What an import stands for. Where that leads to a whole module or to no known one, the last import on the way.
    const Declaration& originOf(const Declaration& declaration);
    /// The origin of a name, or of a member of a whole module. Null for any other expression.
    const Declaration* meaningOf(const Node& expression);
    /// The module that an `import()`, a `require()` or an `import * as` gives, or null.
    const Module* wholeModuleOf(const Node& expression);
    const Module* wholeModuleOf(const Declaration& origin);

private:
    Result<const Module*> parse(FileId file);
    std::optional<FileId> fileAt(FileId from, const std::string& path);
    const Module* imported(FileId from, const std::string& path);
    const Declaration* exported(const Module* module, std::string_view name);

    Sources& m_sources;
    Resolver* m_resolver;
    ParsedFiles& m_parsed;
    std::map<FileId, const Module*> m_modules;
    std::unordered_map<const Module*, Exports> m_exports;
};

/// The path that an `import()` or a `require()` names.
std::optional<std::string> pathLoadedBy(const Node& call);

} // namespace welkin::typescript
