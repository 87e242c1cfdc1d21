#pragma once

#include "model/engine1681/typescript/modules/TsConfig.h"
#include "model/engine1681/typescript/parser/Module.h"

#include <unordered_map>

namespace welkin::typescript {

/// A module, and the bytes that it points into.
struct ParsedText {
    QByteArray bytes;
    std::unique_ptr<Module> module;
    QByteArray editedBytes; ///< After a `takeNumberEdit`.
};

/// Some modules and all that they import, with the links between them. A file is parsed again only when it changes.
class Program {
public:
    using Exports = std::unordered_map<std::string_view, const Declaration*>;

    /// How the program differs from what it was.
    struct Update {
        /// Whether it may have other modules, or other links. If not, only those in `replaced` have changed in more
        /// than a number.
        bool isRelinked = false;
        std::vector<ParsedText> replaced;
    };

    Program(Sources& sources, Resolver& resolver)
        : m_sources(sources), m_resolver(resolver), m_configs(sources, resolver) {}

    /// Takes in those files as they now are, and their imports. One that is missing is left out. One that is broken
    /// keeps the module of its last good text, if it had one.
    Update update(const std::vector<FileId>& roots);
    /// Has the next update look for each import anew.
    void forgetLinks();
    /// The files that cannot be parsed as they stand, each with the reason.
    const std::map<FileId, Diagnostic>& errors() const { return m_errors; }
    /// That of the file, or of one whose exports it passes on. Null if all of them can be parsed.
    const Diagnostic* errorBehind(FileId file) const;
    TsConfigs& configs() { return m_configs; }

    const std::map<FileId, const Module*>& modules() const { return m_modules; }
    const Sources& sources() const { return m_sources; }

    /// The code at a place in one of the modules.
    std::string_view textAt(Span place) const;
    /// The expression that is written exactly there, or null.
    const Node* expressionAt(Span place) const;

    /// The file that `path`, as the module `from` imports it, leads to.
    std::optional<FileId> fileAt(FileId from, const std::string& path) const;
    /// Whether that path is meant to lead to a file of the project, as against a package.
    bool isOwnPath(FileId from, const std::string& path);

    /// Those files, and all that import one of them, however indirectly.
    std::set<FileId> withImporters(std::set<FileId> files) const;

    /// With those that it passes on.
    const Exports& exportsOf(const Module& module);
    /// What an import stands for. Where that leads to a whole module or to no known one, the last import on the way.
    const Declaration& originOf(const Declaration& declaration);
    /// The origin of a name, or of a member of a whole module or a namespace. Null for any other expression.
    const Declaration* meaningOf(const Node& expression);
    /// The module that an `import()`, a `require()` or an `import * as` gives, or null.
    const Module* wholeModuleOf(const Node& expression);
    const Module* wholeModuleOf(const Declaration& origin);

private:
    struct ParsedFile {
        QByteArray lastSeen;
        ParsedText text;
        std::unordered_map<std::string, std::optional<FileId>> importedFiles;
    };

    /// Gives the text that it replaces, which has no module if there was none or if it stays.
    ParsedText parse(FileId file, ParsedFile& parsed);
    void link();
    const Module* addModule(FileId file);
    std::optional<FileId> findFile(FileId from, const std::string& path);
    const Module* imported(FileId from, const std::string& path) const;
    const Declaration* memberOf(const Declaration& origin, std::string_view name);
    const Declaration* exported(const Module* module, std::string_view name);

    Sources& m_sources;
    Resolver& m_resolver;
    TsConfigs m_configs;
    std::vector<FileId> m_roots;
    bool m_hasLinks = false;
    std::map<FileId, ParsedFile> m_parsed;
    std::map<FileId, Diagnostic> m_errors;
    std::map<FileId, const Module*> m_modules;
    std::unordered_map<const Module*, Exports> m_exports;
};

/// The path that an `import()` or a `require()` names.
std::optional<std::string> pathLoadedBy(const Node& call);

} // namespace welkin::typescript
