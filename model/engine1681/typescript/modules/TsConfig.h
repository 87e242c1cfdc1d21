#pragma once

#include "model/document/Resolver.h"

#include <QHash>

#include <map>
#include <set>

namespace welkin::typescript {

struct Node;

/// A path, and the file from whose folder it starts.
struct RelativePath {
    FileId from;
    std::string path;
};

/// What a `tsconfig.json` says about where modules are, with all that it extends and refers to.
struct TsConfig {
    struct Alias {
        std::string pattern;
        std::vector<RelativePath> targets;
    };

    std::optional<RelativePath> baseUrl;
    std::vector<Alias> aliases;
    std::vector<RelativePath> included; ///< Patterns. With none, everything is.
    std::vector<RelativePath> excluded;
    std::optional<RelativePath> outDir;
    bool allowsJavaScript = false;

    /// The exact one, or else the one with the longest text before its `*`. Null if none fits.
    const Alias* aliasFor(std::string_view name) const;
    /// Where an import that is not relative may be, the likeliest first.
    std::vector<RelativePath> placesOf(const std::string& name) const;
};

/// Finds the `tsconfig.json` or `jsconfig.json` that is nearest above a file. Each becomes one of the sources.
class TsConfigs {
public:
    TsConfigs(Sources& sources, Resolver& resolver) : m_sources(sources), m_resolver(resolver) {}

    /// Null if there is none.
    const TsConfig* over(FileId file);
    /// Whether one of those that were read has been edited since.
    bool areStale() const;
    void forget();

private:
    const TsConfig* nearestTo(FileId file);
    /// `top` is the one that extends all others.
    void readInto(TsConfig& config, FileId file, FileId top);
    void readOptions(TsConfig& config, const Node& options, FileId file, FileId top);
    void addReferences(TsConfig& config, const Node& root, FileId file);
    std::optional<FileId> extendedBy(const std::string& name, FileId from);
    /// In the folder of `from` or in one above it.
    std::optional<FileId> findUpwards(const std::vector<std::string>& names, FileId from);

    Sources& m_sources;
    Resolver& m_resolver;
    QHash<QString, const TsConfig*> m_byFolder;
    std::map<FileId, TsConfig> m_byFile;
    std::map<FileId, QByteArray> m_read;
    std::set<FileId> m_beingRead; ///< Files may extend each other in a circle.
    int m_filesLeft = 0;
};

} // namespace welkin::typescript
