#pragma once

#include "model/tree/ScriptLexer.h"

#include <span>

namespace welkin::typescript {

/// The fault of a no-break space at `at`, if there is one. Neither JSON nor Lua takes it for a space.
std::optional<Diagnostic> noBreakSpaceAt(std::string_view text, std::size_t at, FileId file);

/// What the lexers of TypeScript and Lua share: a place in the text, the tokens with their brackets, and the first
/// fault.
class Lexing {
protected:
    /// `syntaxError` is the code for something that was not expected.
    Lexing(std::string_view text, FileId file, Code syntaxError);

    std::string_view rest() const { return text.substr(at); }
    /// `what` is a view of the text.
    void fail(Code code, std::string_view what);
    /// Steps over the first of `longSigns` that stands here, or else over one byte.
    Token::Kind skipSign(std::span<const std::string_view> longSigns);
    /// The token from `begin` up to here.
    void addToken(Token::Kind kind, std::size_t begin, bool startsLine);
    Result<Tokens> finish();

    std::string_view text;
    std::size_t at;
    Tokens tokens;
    std::vector<std::size_t> open; ///< The brackets that are not closed yet.
    std::optional<Diagnostic> error;

private:
    FileId m_file;
    Code m_syntaxError;
};

} // namespace welkin::typescript
