#pragma once

#include "model/checks/Diagnostic.h"

#include <string_view>

namespace welkin::script {

struct Token {
    enum class Kind { Name, Number, String, Sign, Other, End };

    Kind kind;
    std::string_view text; ///< As written: a view of the file.
    bool startsLine = false;
    std::size_t partner = 0; ///< Of a bracket, the index of the other.

    bool is(std::string_view word) const { return text == word; }
    bool opens() const { return is("(") || is("[") || is("{"); }
    bool closes() const { return is(")") || is("]") || is("}") || kind == Kind::End; }
    /// Whether an operator could follow.
    bool endsValue() const;
};

using Tokens = std::vector<Token>;

inline constexpr std::size_t maxNesting = 200;

/// The tokens of TypeScript or JavaScript, and an `End`. Regular expressions and templates with code in them are
/// `Other`.
Result<Tokens> tokenize(std::string_view text, FileId file);

/// Nothing for a BigInt or a malformed number.
std::optional<double> numberOf(std::string_view written);
/// The UTF-8 that a quoted string stands for.
std::string stringOf(std::string_view written);
/// `text` between two `quote`s.
std::string quotedWith(char quote, std::string_view text);

} // namespace welkin::script
