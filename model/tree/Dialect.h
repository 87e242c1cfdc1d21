#pragma once

#include "model/tree/ScriptLexer.h"

namespace welkin {

/// How a language writes its literals. The writer, the edits and the text view all go by this.
struct Dialect {
    Result<typescript::Tokens> (*tokenize)(std::string_view text, FileId file);
    bool (*isKeyword)(std::string_view word);
    std::string (*writeString)(std::string_view text);
    std::string (*writeKey)(const std::string& key);

    std::string_view assignment = ": "; ///< Between a key and its value.
    std::string_view keyEnd = ":";      ///< As much of that as tells a key from any other name.
    std::string_view listOpener = "[";
    std::string_view listCloser = "]";
    std::string_view null = "null";
    std::string_view lineComment = "//";
    std::string_view blockCommentOpener = "/*";
    std::string_view blockCommentCloser = "*/";

    /// It has constants, hexadecimal numbers and trailing commas, and its author has a style to keep.
    bool isCode = false;
    bool hasDigitGroups = false; ///< As in `60_000`.
    bool hasSpread = false;      ///< As in `{ ...base, fadeMs: 1 }`.
    bool hasTemplates = false;   ///< Strings between backticks.
};

/// Whether a key is made of letters, digits and underscores, as a name in code is.
bool isPlainName(std::string_view key);

namespace json {
const Dialect& dialect();
} // namespace json

} // namespace welkin
