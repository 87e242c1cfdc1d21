#pragma once

#include "model/formats/script/ScriptLexer.h"

#include <unordered_map>

namespace welkin::script {

/// Tokens `begin` up to `end`.
struct TokenRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool holds(std::size_t index) const { return index >= begin && index < end; }
    bool empty() const { return begin >= end; }
};

struct Declaration {
    std::string_view name;
    TokenRange scope;      ///< Empty for a class field, and for what is only passed on to other files.
    TokenRange value;      ///< Empty where it has none that is fixed: a parameter, or a variable that is assigned to.
    std::string_view type; ///< The first name of its annotation.
    std::string_view importedName; ///< `*` for a whole module.
    std::string importedFrom;
    std::size_t nameAt = 0;
};

/// What one file declares, imports and exports. The rest of its code is only stepped over.
class Module {
public:
    /// Refuses code that runs on and on without brackets, such as thousands of arrows in a row.
    static Result<Module> of(FileId file, std::string_view text, Tokens tokens);

    FileId file() const { return m_file; }
    const Tokens& tokens() const { return m_tokens; }
    Span spanOf(TokenRange range) const;
    const std::vector<Declaration>& declarations() const { return m_declarations; }
    /// What a name means at token `at`, or null.
    const Declaration* lookUp(std::string_view name, std::size_t at) const;
    const Declaration* exported(std::string_view name) const;
    /// The paths of `export * from`.
    const std::vector<std::string>& passedOn() const { return m_passedOn; }

    /// The paths of every import, those of types included.
    std::vector<std::string> importPaths() const;

    /// At the next comma, semicolon or closing bracket; in a statement also where a new line starts the next.
    std::size_t endOfExpression(std::size_t begin, bool inStatement) const;
    /// After the `<…>` at `at`, or `at` if those are no type arguments.
    std::size_t afterTypeArguments(std::size_t at) const;
    std::size_t after(std::size_t at) const {
        ++m_steps;
        return (m_tokens[at].opens() ? m_tokens[at].partner : at) + 1;
    }

private:
    /// One of the declarations of a name, which are kept in the order in which their scopes begin.
    struct Namesake {
        std::size_t declaration;
        TokenRange scope;
        std::ptrdiff_t outer = -1; ///< The last one before it whose scope ends later.
    };

    Module(FileId file, std::string_view text, Tokens tokens)
        : m_file(file), m_text(text), m_tokens(std::move(tokens)) {}

    Outcome readDeclarations();
    void indexNames();
    std::size_t readBinding(std::size_t at, TokenRange scope);
    void readVariables(std::size_t keyword, TokenRange scope);
    void readClass(std::size_t keyword);
    void readParameters(std::size_t at);
    void readImportOrExport(std::size_t keyword);
    void hideNamesIn(TokenRange pattern, TokenRange scope);
    void unfixAssigned();
    bool startsStatement(std::size_t at) const;

    FileId m_file;
    std::string_view m_text;
    Tokens m_tokens;
    std::vector<Declaration> m_declarations;
    std::unordered_map<std::string_view, std::vector<Namesake>> m_byName;
    std::unordered_map<std::string_view, std::string_view> m_localNames; ///< By exported name.
    std::unordered_map<std::string_view, std::size_t> m_exports;
    std::vector<std::string> m_passedOn;
    mutable std::size_t m_steps = 0;
};

} // namespace welkin::script
