#include "model/section/Placement.h"

#include "model/base/text/Lines.h"
#include "model/section/Lexer.h"

#include <ranges>

namespace welkin::section {
namespace {

Patch removalOf(const Sources& sources, Span span) {
    const std::string_view text = sources.bytes(span.file);
    const std::size_t after = lines::skipBlanks(text, span.end);
    const bool endsLine = after == lines::end(text, after);
    if (lines::isFirstOnLine(text, span.begin)) {
        if (!endsLine) return {{span.file, span.begin, after}};
        const std::size_t nextLine = std::min(after + (text.substr(after).starts_with("\r\n") ? 2 : 1), text.size());
        return {{span.file, lines::start(text, span.begin), nextLine}};
    }
    // One separator has to stay between the neighbours.
    if (!endsLine && isSeparator(text[span.begin - 1]))
        return {{span.file, span.begin, std::min(text.find_first_not_of(" \t;", span.end), text.size())}};
    const bool separatorFollows = span.end == text.size() || isSeparator(text[span.end]);
    while (separatorFollows && span.begin > 0 && isSeparator(text[span.begin - 1]) && text[span.begin - 1] != '\n')
        --span.begin;
    return {span};
}

std::string indentOfEntries(const Sources& sources, const WordBlock& block, const Token& word) {
    const std::string_view text = sources.bytes(word.span.file);
    if (word != block.closer) return std::string(lines::indentAt(text, word.span.begin));
    for (const Token& each : block.words | std::views::reverse)
        if (each.span.file == word.span.file && lines::isFirstOnLine(text, each.span.begin))
            return std::string(lines::indentAt(text, each.span.begin));
    return std::string(lines::indentAt(text, word.span.begin)) + "  ";
}

Patch insertionAt(FileId file, std::size_t offset, std::string bytes) {
    return {{file, offset, offset}, std::move(bytes)};
}

} // namespace

Edit removal(const Sources& sources, std::span<const Token> words) {
    std::vector<Span> runs;
    for (const Token& word : words) {
        const bool joins =
            !runs.empty() && runs.back().file == word.span.file && runs.back().end <= word.span.begin &&
            std::ranges::all_of(sources.bytes({word.span.file, runs.back().end, word.span.begin}), isSeparator);
        if (joins)
            runs.back().end = word.span.end;
        else
            runs.push_back(word.span);
    }
    Edit edit;
    for (const Span run : runs) edit.push_back(removalOf(sources, run));
    return edit;
}

Patch insertionBefore(const Sources& sources, const WordBlock& block, const Token& word,
                      const std::vector<std::string>& entries) {
    const std::string_view text = sources.bytes(word.span.file);
    const std::size_t offset = word.span.begin;
    std::string inserted;
    if (!lines::isFirstOnLine(text, offset) || block.opener.text.empty()) {
        for (const std::string& entry : entries) inserted.append(entry).append(" ");
        return insertionAt(word.span.file, offset, inserted);
    }
    const std::string indent = indentOfEntries(sources, block, word);
    for (const std::string& entry : entries) inserted.append(indent).append(entry).append(lines::breakAt(text, offset));
    return insertionAt(word.span.file, lines::start(text, offset), inserted);
}

Patch insertionAtEnd(const Sources& sources, const WordBlock& block, const std::vector<std::string>& entries) {
    if (block.closer) return insertionBefore(sources, block, *block.closer, entries);
    const Span last = (block.words.empty() ? block.opener : block.words.back()).span;
    const std::string_view text = sources.bytes(last.file);
    const std::string joined = ascii::join(entries, " ");
    return {last.back(), last.end > 0 ? ' ' + joined : text.empty() ? joined : joined + ' '};
}

Patch statementAfter(const Sources& sources, std::size_t offset, std::string_view statement) {
    const std::string_view text = sources.bytes(FileId::Root);
    const std::string lineBreak(lines::breakAt(text, offset));
    const std::size_t rest = std::min(text.find_first_not_of(" \t;", offset), text.size());
    const std::size_t lineEnd = lines::end(text, rest);
    if (rest < lineEnd && !text.substr(rest).starts_with("//"))
        return insertionAt(FileId::Root, offset, lineBreak + std::string(statement) + lineBreak);
    return insertionAt(FileId::Root, lineEnd, lineBreak + std::string(statement));
}

Patch statementAtTop(const Sources& sources, std::string_view statement) {
    const std::string_view text = sources.bytes(FileId::Root);
    std::size_t offset = lines::markLength(text);
    while (text.substr(offset).starts_with("//")) {
        const std::size_t lineFeed = text.find('\n', offset);
        if (lineFeed == std::string_view::npos) return statementAfter(sources, offset, statement);
        offset = lineFeed + 1;
    }
    return insertionAt(FileId::Root, offset, std::string(statement).append(lines::breakAt(text, offset)));
}

} // namespace welkin::section
