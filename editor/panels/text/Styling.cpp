#include "editor/panels/text/Styling.h"

#include "model/base/text/Ascii.h"
#include "model/open77/lua/LuaLexer.h"
#include "model/section/Completion.h"
#include "model/section/Lexer.h"

namespace welkin {
namespace {

std::size_t after(std::string_view text, std::string_view closer, std::size_t from) {
    return std::min(std::min(text.find(closer, from), text.size()) + closer.size(), text.size());
}

std::size_t afterQuote(std::string_view text, char quote, std::size_t from, bool spansLines) {
    while (from < text.size() && text[from] != quote &&
           (spansLines || text[from + 1 < text.size() ? from + 1 : from] != '\n'))
        from += text[from] == '\\' ? 2 : 1;
    return std::min(from + 1, text.size());
}

bool isScriptKeyword(std::string_view word) {
    constexpr std::array<std::string_view, 31> keywords{
        "as",        "async",   "await", "class", "const",     "default",  "else",     "enum",
        "export",    "extends", "false", "for",   "from",      "function", "if",       "import",
        "interface", "let",     "new",   "null",  "of",        "private",  "readonly", "return",
        "satisfies", "this",    "true",  "type",  "undefined", "var",      "while"};
    return std::ranges::binary_search(keywords, word);
}

struct Run {
    std::size_t length;
    TextStyle style;
};

Run sceneryWordAt(std::string_view rest) {
    const std::size_t length =
        std::ranges::find_if(rest, [](char byte) { return scenery::isSeparator(byte) || byte == '/' || byte == '"'; }) -
        rest.begin();
    return length == 0 ? Run{1, TextStyle::Plain}
                       : Run{length, static_cast<TextStyle>(scenery::roleOf(rest.substr(0, length)))};
}

Run codeWordAt(std::string_view rest, Syntax syntax) {
    const bool isNumber = ascii::isDigit(rest[0]);
    const std::size_t length = std::ranges::find_if_not(rest,
                                                        [=](char byte) {
                                                            return ascii::isLetter(byte) || ascii::isDigit(byte) ||
                                                                   byte == '_' || (isNumber && byte == '.');
                                                        }) -
                               rest.begin();
    if (length == 0 || isNumber)
        return {std::max<std::size_t>(length, 1), isNumber ? TextStyle::Number : TextStyle::Plain};
    const std::string_view word = rest.substr(0, length);
    if (syntax == Syntax::Lua ? rest.substr(length).starts_with(" = ") : rest.substr(length).starts_with(':'))
        return {length, TextStyle::Entry};
    return {length, (syntax == Syntax::Lua ? lua::isKeyword(word) : isScriptKeyword(word)) ? TextStyle::Block
                                                                                           : TextStyle::Plain};
}

Run runAt(std::string_view rest, std::optional<Syntax> syntax) {
    const bool isLua = syntax == Syntax::Lua;
    if (isLua ? rest.starts_with("--[[") : rest.starts_with("/*"))
        return {after(rest, isLua ? "]]" : "*/", 2), TextStyle::BlockComment};
    if (rest.starts_with(isLua ? "--" : "//")) return {std::min(rest.find('\n'), rest.size()), TextStyle::LineComment};
    if (syntax == Syntax::TypeScript && rest[0] == '`') return {afterQuote(rest, '`', 1, true), TextStyle::Template};
    if (rest[0] == '"' || (syntax && rest[0] == '\'')) {
        const std::size_t length = afterQuote(rest, rest[0], 1, !syntax);
        return {length, syntax && rest.substr(length).starts_with(':') ? TextStyle::Entry : TextStyle::Quote};
    }
    return syntax ? codeWordAt(rest, *syntax) : sceneryWordAt(rest);
}

} // namespace

std::string stylesOf(std::string_view text, TextStyle open, std::optional<Syntax> syntax) {
    std::string styles;
    styles.reserve(text.size());
    if (open == TextStyle::BlockComment)
        styles.resize(after(text, syntax == Syntax::Lua ? "]]" : "*/", 0), static_cast<char>(open));
    if (open == TextStyle::Template || (open == TextStyle::Quote && !syntax))
        styles.resize(afterQuote(text, syntax ? '`' : '"', 0, true), static_cast<char>(open));
    while (styles.size() < text.size()) {
        const Run run = runAt(text.substr(styles.size()), syntax);
        styles.append(run.length, static_cast<char>(run.style));
    }
    return styles;
}

} // namespace welkin
