#include "editor/panels/text/Styling.h"

#include "model/base/text/Ascii.h"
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

struct Run {
    std::size_t length;
    TextStyle style;
};

Run sectionWordAt(std::string_view rest) {
    const std::size_t length =
        std::ranges::find_if(rest, [](char byte) { return section::isSeparator(byte) || byte == '/' || byte == '"'; }) -
        rest.begin();
    return length == 0 ? Run{1, TextStyle::Plain}
                       : Run{length, static_cast<TextStyle>(section::roleOf(rest.substr(0, length)))};
}

Run codeWordAt(std::string_view rest, const Dialect& dialect) {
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
    if (rest.substr(length).starts_with(dialect.keyEnd)) return {length, TextStyle::Entry};
    return {length, dialect.isKeyword(word) ? TextStyle::Block : TextStyle::Plain};
}

/// A weather section has the comments of JavaScript, as JSON is shown with.
const Dialect& commentsOf(const Dialect* dialect) {
    return dialect ? *dialect : json::dialect();
}

Run runAt(std::string_view rest, const Dialect* dialect) {
    const Dialect& comments = commentsOf(dialect);
    if (rest.starts_with(comments.blockCommentOpener))
        return {after(rest, comments.blockCommentCloser, 2), TextStyle::BlockComment};
    if (rest.starts_with(comments.lineComment)) return {std::min(rest.find('\n'), rest.size()), TextStyle::LineComment};
    if (dialect && dialect->hasTemplates && rest[0] == '`')
        return {afterQuote(rest, '`', 1, true), TextStyle::Template};
    if (rest[0] == '"' || (dialect && rest[0] == '\'')) {
        const std::size_t length = afterQuote(rest, rest[0], 1, !dialect);
        return {length, dialect && rest.substr(length).starts_with(':') ? TextStyle::Entry : TextStyle::Quote};
    }
    return dialect ? codeWordAt(rest, *dialect) : sectionWordAt(rest);
}

} // namespace

std::string stylesOf(std::string_view text, TextStyle open, const Dialect* dialect) {
    std::string styles;
    styles.reserve(text.size());
    if (open == TextStyle::BlockComment)
        styles.resize(after(text, commentsOf(dialect).blockCommentCloser, 0), static_cast<char>(open));
    if (open == TextStyle::Template || (open == TextStyle::Quote && !dialect))
        styles.resize(afterQuote(text, dialect ? '`' : '"', 0, true), static_cast<char>(open));
    while (styles.size() < text.size()) {
        const Run run = runAt(text.substr(styles.size()), dialect);
        styles.append(run.length, static_cast<char>(run.style));
    }
    return styles;
}

} // namespace welkin
