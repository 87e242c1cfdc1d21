#include "model/tree/Dialect.h"

#include "model/base/text/Ascii.h"
#include "model/tree/Json.h"

namespace welkin {
namespace {

bool isScriptKeyword(std::string_view word) {
    constexpr std::array<std::string_view, 31> keywords{
        "as",        "async",   "await", "class", "const",     "default",  "else",     "enum",
        "export",    "extends", "false", "for",   "from",      "function", "if",       "import",
        "interface", "let",     "new",   "null",  "of",        "private",  "readonly", "return",
        "satisfies", "this",    "true",  "type",  "undefined", "var",      "while"};
    return std::ranges::binary_search(keywords, word);
}

} // namespace

bool isPlainName(std::string_view key) {
    return !key.empty() && !ascii::isDigit(key[0]) && std::ranges::all_of(key, [](char byte) {
        return ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_';
    });
}

const Dialect& json::dialect() {
    // JSON is JavaScript too.
    static const Dialect rules{.tokenize = typescript::tokenize,
                               .isKeyword = isScriptKeyword,
                               .writeString = json::quoted,
                               .writeKey = [](const std::string& key) { return json::quoted(key); }};
    return rules;
}

} // namespace welkin
