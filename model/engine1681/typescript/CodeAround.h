#pragma once

#include "model/engine1681/objects/EffectCall.h"
#include "model/tree/ScriptLexer.h"

namespace welkin::typescript {

/// The statements round an expression. A module keeps none, so this goes by the file's tokens.
class CodeAround {
public:
    CodeAround(std::string_view text, FileId file);

    /// The names that head each block round it, such as a class's, a function's, or those in an `if` or a `case`.
    ambient::NamesAround namesAround(Span expression) const;
    /// The statement that is nothing but the expression. Empty if there is none, or it is the body of an `if` or a
    /// loop.
    Span statementOf(Span expression) const;

    struct Assignment {
        Span statement;
        Span target;
    };
    /// Likewise for `const night = …` and `this.night = …`, but not for a field of a class.
    Assignment assignmentOf(Span value) const;

private:
    std::size_t indexAt(std::size_t offset) const;
    Span spanOf(std::size_t index) const;
    /// The token before `index`, or the opening bracket if that closes one.
    std::size_t stepBack(std::size_t index) const;
    bool followsHead(std::size_t index) const;
    bool startsStatement(std::size_t index) const;
    Span statementFrom(std::size_t first, Span expression) const;
    void addNames(std::size_t first, std::size_t end, std::vector<std::string>& names) const;
    std::vector<std::string> namesHeading(std::size_t index) const;
    std::vector<std::string> namesOfCase(std::size_t index, std::size_t opener) const;

    std::string_view m_text;
    FileId m_file;
    Tokens m_tokens;
    std::vector<std::optional<std::size_t>> m_openers; ///< Of the brackets round each token.
};

} // namespace welkin::typescript
