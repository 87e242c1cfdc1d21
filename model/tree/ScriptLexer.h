#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <string_view>

namespace welkin::typescript {

struct Token {
    /// An `Embedding` opens a template with code in it, or JSX. The code follows in its braces, and an empty `Other`
    /// closes it.
    enum class Kind { Name, Number, String, Sign, Embedding, Other, End };

    Kind kind;
    std::string_view text; ///< As written: a view of the file.
    bool startsLine = false;
    std::size_t partner = 0; ///< Of a bracket, the index of the other.

    bool is(std::string_view word) const { return text == word; }
    bool isAny(std::initializer_list<std::string_view> words) const {
        return std::ranges::find(words, text) != words.end();
    }
    bool opens() const { return is("(") || is("[") || is("{") || kind == Kind::Embedding; }
    bool closes() const { return is(")") || is("]") || is("}") || text.empty(); }
};

using Tokens = std::vector<Token>;

inline constexpr std::size_t maxNesting = 200;

/// The tokens of TypeScript or JavaScript, and an `End`. Regular expressions are `Other`.
Result<Tokens> tokenize(std::string_view text, FileId file);

/// Nothing for a BigInt or a malformed number.
std::optional<double> numberOf(std::string_view written);
/// The UTF-8 that a quoted string stands for.
std::string stringOf(std::string_view written);
/// `text` between two `quote`s.
std::string quotedWith(char quote, std::string_view text);

} // namespace welkin::typescript
