#pragma once

#include "model/document/Resolver.h"
#include "model/formats/literals/Literal.h"
#include "model/formats/script/Module.h"

#include <map>

namespace welkin::script {

/// A root module and the modules that it imports, read as they are needed. It works out constants, and runs nothing.
/// It points into the files' bytes, so it must not outlive an edit.
class Program {
public:
    static constexpr std::size_t maxValuesInOne = 300'000;
    static constexpr std::size_t maxValuesInAll = 1'500'000;

    Program(Sources& sources, Resolver* resolver) : m_sources(sources), m_resolver(resolver) {}

    const Result<Module>& module(FileId file);
    /// Null unless the path is relative, and leads to a sound file.
    const Module* imported(const Module& from, const std::string& path);
    std::vector<const Module*> modules() const;

    Literal valueOf(const Module& module, const Declaration& declaration);
    /// A member of `import * as name`.
    Literal importOf(const Module& module, const Declaration& declaration, std::string_view name);

    /// Counts values that are made at `place` against the limit. False once there are too many.
    bool spend(std::size_t values, Span place);
    /// Where the limit was passed. Objects after that may have been missed.
    const std::optional<Span>& exhaustedAt() const { return m_exhaustedAt; }
    int& depth() { return m_depth; }

private:
    struct Known {
        std::optional<Literal> value; ///< Nothing while it is being worked out.
        std::size_t size = 0;
    };

    std::optional<Literal> exportOf(const Module& module, std::string_view name, std::vector<const Module*>& visited);

    Sources& m_sources;
    Resolver* m_resolver;
    std::map<FileId, Result<Module>> m_modules;
    std::unordered_map<const Declaration*, Known> m_known;
    std::size_t m_spent = 0;
    std::optional<Span> m_exhaustedAt;
    int m_depth = 0;
};

} // namespace welkin::script
