#include "model/engine1681/typescript/writing/Layout.h"

#include "model/base/text/Lines.h"
#include "model/engine1681/typescript/writing/Reformat.h"

// In a file that Prettier has laid out, the indents tell where each statement and entry begins and ends. So only those
// round a patch are read, however long the file is.
namespace welkin::typescript {
namespace {

constexpr std::size_t longestReformatted = 65'536;

/// A line of a text, known by its start.
struct CodeLine {
    std::string_view text;
    std::size_t start;

    static CodeLine at(std::string_view text, std::size_t offset) { return {text, lines::start(text, offset)}; }
    std::size_t end() const { return lines::end(text, start); }
    std::size_t indent() const { return lines::skipBlanks(text, start) - start; }
    std::string_view code() const { return text.substr(start + indent(), end() - start - indent()); }
    bool closes() const { return code().find_first_of(")]}") == 0; }
    bool isFirst() const { return start <= lines::markLength(text); }
    bool isLast() const { return text.find('\n', start) == std::string_view::npos; }
    CodeLine previous() const { return at(text, start - (start > 1 && text[start - 2] == '\r' ? 2 : 1)); }
    CodeLine next() const { return {text, text.find('\n', start) + 1}; }
    /// Whether it goes on with a statement or entry that has that indent.
    bool continues(std::size_t outer) const { return indent() > outer || (indent() == outer && closes()); }
};

CodeLine firstLineOfEntry(CodeLine line) {
    const std::size_t indent = line.indent();
    if (!line.closes()) return line;
    while (!line.isFirst() && (line.code().empty() || line.continues(indent))) line = line.previous();
    return line;
}

CodeLine lastLineOfEntry(const CodeLine& first) {
    CodeLine last = first;
    for (CodeLine line = first; !line.isLast() && line.start - first.start <= longestReformatted;) {
        line = line.next();
        if (line.code().empty()) continue;
        if (!line.continues(first.indent())) break;
        last = line;
    }
    return last;
}

/// The line that opens what holds `entry`. Nothing at the top level, and for a list too long to be reformatted.
std::optional<CodeLine> openingLineOf(const CodeLine& entry) {
    const std::size_t indent = entry.indent();
    for (CodeLine line = entry; indent > 0 && !line.isFirst() && entry.start - line.start <= longestReformatted;) {
        line = line.previous();
        if (line.indent() < indent && !line.code().empty()) return line;
    }
    return std::nullopt;
}

/// Such braces keep an entry to a line, whatever is in them.
bool staysOpen(const CodeLine& opening) {
    const std::string_view code = opening.code();
    return code.ends_with('{') && !code.starts_with("import ") && code != "export {";
}

/// Whole lines, entry by entry. Nothing if one is of an unknown sort.
std::optional<std::string> reformattedLines(const std::string& written, std::string_view lineBreak,
                                            const CodeStyle& style) {
    const std::string text = QByteArray::fromStdString(written).replace("\r\n", "\n").toStdString();
    if (text.find('\r') != std::string::npos) return std::nullopt;
    std::string result;
    for (CodeLine first{text, 0};;) {
        const CodeLine last = first.code().empty() ? first : lastLineOfEntry(first);
        const std::string_view indent = std::string_view(text).substr(first.start, first.indent());
        const std::size_t begin = first.start + indent.size();
        const auto entry = reformatted(std::string_view(text).substr(begin, last.end() - begin), indent, style);
        if (!entry) return std::nullopt;
        result.append(indent).append(*entry);
        if (last.isLast()) break;
        result += '\n';
        first = last.next();
    }
    return QByteArray::fromStdString(result).replace('\n', QByteArrayView(lineBreak)).toStdString();
}

/// The lines whose layout a patch can change, or as many of them as Prettier is known to leave as they are.
std::optional<Span> linesAround(std::string_view text, const Patch& patch, const CodeStyle& style) {
    std::vector entries{firstLineOfEntry(CodeLine::at(text, patch.span.begin))};
    // An object may lose its last entry, or be left with two blank lines in a row.
    bool losesLine = patch.bytes.empty() && entries[0].start == patch.span.begin;
    while (const std::optional<CodeLine> opening = openingLineOf(entries.back())) {
        if (staysOpen(*opening) && !losesLine) break;
        losesLine = false;
        entries.push_back(firstLineOfEntry(*opening));
    }
    for (; !entries.empty(); entries.pop_back()) {
        const CodeLine& first = entries.back();
        const Span span{patch.span.file, first.start, (first.code().empty() ? first : lastLineOfEntry(first)).end()};
        if (!span.holds(patch.span) || span.size() > longestReformatted) continue;
        const std::string lines(text.substr(span.begin, span.size()));
        if (reformattedLines(lines, lines::breakAt(text, span.begin), style) == lines) return span;
    }
    return std::nullopt;
}

} // namespace

std::string patchedText(std::string_view text, Span span, Edit edit) {
    std::ranges::stable_sort(edit, {}, &Patch::span);
    std::string result;
    std::size_t at = span.begin;
    for (const Patch& patch : edit) {
        if (!span.holds(patch.span)) continue;
        if (patch.span.begin > at) result += text.substr(at, patch.span.begin - at);
        result += patch.bytes;
        at = std::max(at, patch.span.end);
    }
    return result.append(text.substr(at, span.end - at));
}

Edit laidOutAsPrettier(std::string_view text, Edit edit, const CodeStyle& style) {
    std::vector<Span> regions;
    for (const Patch& patch : edit)
        if (const std::optional<Span> span = linesAround(text, patch, style)) regions.push_back(*span);
    // Two regions are apart, or else one holds the other.
    std::ranges::sort(regions, std::greater(), &Span::size);
    std::vector<Span> done;
    for (const Span region : regions) {
        if (std::ranges::any_of(done, [=](Span each) { return each.holds(region); })) continue;
        done.push_back(region);
        const std::string patched = patchedText(text, region, edit);
        std::optional<std::string> tidy = reformattedLines(patched, lines::breakAt(text, region.begin), style);
        if (!tidy || tidy == patched) continue;
        std::erase_if(edit, [=](const Patch& each) { return region.holds(each.span); });
        edit.push_back({region, std::move(*tidy)});
    }
    return edit;
}

} // namespace welkin::typescript
