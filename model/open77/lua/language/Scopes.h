#pragma once

#include "model/open77/lua/language/Chunk.h"

#include <optional>

namespace welkin::lua {

/// Which variable a name means and where a `goto` lands, at the place that the parser has reached.
/// What Lua's compiler refuses is a `Stop`.
class Scopes {
public:
    explicit Scopes(Chunk& chunk) : m_chunk(chunk) {}

    Label newLabel() { return static_cast<Label>(++m_labelCount); }

    /// `loopEnd` is where a `break` leads, if this is the body of a loop.
    void openBlock(Label loopEnd = Label::None);
    void openFunction();
    void close();

    VariableId declare(Variable variable);
    std::optional<VariableId> find(std::string_view name) const;

    /// Both fill in the statement's label, as soon as that is known.
    void addBreak(Statement& jump) const;
    void addGoto(Statement& jump, Span name);
    /// The variables of a block are over at a label that `endsBlock`.
    Label addLabel(Span name, bool endsBlock);

private:
    struct OpenGoto {
        Statement* jump;
        Span name;
        std::size_t variableCount;
    };

    struct Scope {
        std::size_t firstVariable; ///< In `m_visible`.
        std::size_t functionScope; ///< The outermost scope of its function.
        Label loopEnd;
        std::unordered_map<std::string_view, Label> labels;
        std::unordered_multimap<std::string_view, OpenGoto> gotos;
    };

    Label visibleLabel(std::string_view name) const;
    [[noreturn]] void refuseWord(Span word) const;

    Chunk& m_chunk;
    std::vector<Scope> m_scopes;
    std::vector<VariableId> m_visible;
    std::unordered_map<std::string_view, std::vector<VariableId>> m_byName;
    std::size_t m_labelCount = 0;
};

/// The syntax error of a word that may not stand where it does.
Diagnostic unexpectedWord(std::string_view text, Span word);

} // namespace welkin::lua
