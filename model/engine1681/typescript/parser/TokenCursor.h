#pragma once

#include "model/tree/ScriptLexer.h"

namespace welkin::typescript {

/// A place in the tokens of TypeScript. It never steps out of the brackets that it is in, and can step over types.
class TokenCursor {
protected:
    /// What may stand between `<` and `>` depends on whether they could be comparisons.
    enum class Angles { InType, InExpression };

    TokenCursor(std::string_view text, FileId file, Tokens tokens)
        : m_text(text), m_file(file), m_tokens(std::move(tokens)) {}

    const Token& tokenAt(std::size_t index) const { return m_tokens[std::min(index, m_tokens.size() - 1)]; }
    const Token& token() const { return m_tokens[at]; }
    /// The one after this token, or after the brackets that it opens.
    const Token& following() const { return tokenAt(after(at)); }
    std::size_t after(std::size_t index) const;
    bool isName() const { return token().kind == Token::Kind::Name; }
    /// Whether a name follows on the same line, as one does after a word that is a keyword only there.
    bool isBeforeName() const { return following().kind == Token::Kind::Name && !following().startsLine; }
    void advance() { at = after(at); }
    bool take(std::string_view word);

    Span spanOf(std::size_t index) const;
    /// From that token up to here.
    Span spanFrom(std::size_t first) const;
    std::string_view textOf(Span span) const { return m_text.substr(span.begin, span.size()); }

    /// After the `<…>` at `index`, or `index` if there are none.
    std::size_t afterAngles(std::size_t index, Angles context = Angles::InType) const;
    std::size_t afterType(std::size_t index) const;
    /// Steps over `: TYPE`, if that stands here, and returns the type.
    std::string_view takeAnnotation();

    std::size_t at = 0;

private:
    std::size_t afterTypeOperand(std::size_t index) const;

    std::string_view m_text;
    FileId m_file;
    Tokens m_tokens;
};

} // namespace welkin::typescript
