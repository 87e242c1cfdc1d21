#include "model/tree/WrittenList.h"

#include "model/base/text/Lines.h"

namespace welkin {
namespace {

typescript::Tokens tokensOf(std::string_view text, const Dialect& dialect) {
    return dialect.tokenize(text, {}).value_or(typescript::Tokens());
}

} // namespace

std::optional<WrittenList> WrittenList::of(const Sources& sources, const Literal& list, const Dialect& dialect) {
    WrittenList written(sources.bytes(list.span.file), list.span, dialect);
    // The options that a call leaves out.
    if (list.span.size() == 0) return written;
    const typescript::Tokens tokens = tokensOf(sources.bytes(list.span), dialect);
    if (tokens.empty() || (!tokens[0].is("{") && !tokens[0].is("["))) return std::nullopt;
    const auto spanOf = [&](std::size_t at) {
        const auto begin = static_cast<std::size_t>(tokens[at].text.data() - written.m_file.data());
        return Span{list.span.file, begin, begin + tokens[at].text.size()};
    };
    for (std::size_t at = 1, last = 0; at < tokens[0].partner; at = last + 1) {
        last = tokens[at].opens() ? tokens[at].partner : at;
        if (written.m_entries.size() == written.m_commas.size()) written.m_entries.push_back(spanOf(at).front());
        if (tokens[at].is(",") || tokens[at].is(";"))
            written.m_commas.push_back(spanOf(at));
        else
            written.m_entries.back().end = spanOf(last).end;
    }
    return written;
}

std::optional<std::size_t> WrittenList::entryOf(const Literal& child) const {
    const auto found = std::ranges::find_if(m_entries, [&](Span entry) { return entry.holds(child.use); });
    return found == m_entries.end() ? std::nullopt : std::optional<std::size_t>(found - m_entries.begin());
}

std::string WrittenList::textOf(std::size_t index) const {
    const std::string_view text = bytesOf(m_entries[index]);
    const std::string gap = fittedTo(m_file, m_entries[index].begin, "\n");
    return QByteArray(text.data(), std::ssize(text)).replace(QByteArrayView(gap), "\n").toStdString();
}

// The new entry copies the layout of its neighbour: on a line of its own or not, with the same kind of comma, and with
// a trailing comma if the list has one.
Edit WrittenList::insertion(std::size_t index, const std::string& text) const {
    const FileId file = m_span.file;
    if (m_entries.empty()) {
        const std::string fitted = fittedTo(m_file, m_span.begin, text);
        if (m_span.size() == 0) return {{m_span, ", { " + fitted + " }"}};
        const std::string pad = bytesOf(m_span) == "{}" ? " " : "";
        return {{{file, m_span.begin + 1, m_span.begin + 1}, pad + fitted + pad}};
    }
    const Span neighbour = m_entries[index > 0 ? index - 1 : 0];
    const bool ownLines = lines::isFirstOnLine(m_file, neighbour.begin) ||
                          (index == size() && lines::isFirstOnLine(m_file, m_entries[0].begin));
    const std::string gap = ownLines ? fittedTo(m_file, neighbour.begin, "\n") : " ";
    const std::string fitted = fittedTo(m_file, neighbour.begin, text);
    const std::string comma(m_commas.empty() ? "," : bytesOf(m_commas[0]));
    if (index == 0) return {{neighbour.front(), fitted + comma + gap}};
    const bool hasComma = index <= m_commas.size();
    // A comment at the end of the line belongs to the entry before.
    const auto comment = ownLines ? blankRestOfLine(endOf(index - 1)) : std::nullopt;
    const std::size_t at = comment ? comment->end : endOf(index - 1);
    return {{neighbour.back(), hasComma ? "" : comma}, {{file, at, at}, gap + fitted + (hasComma ? comma : "")}};
}

// One comma goes with the entry: its own, or else the one before it. So does its line, if nothing else stands there.
Edit WrittenList::removal(std::size_t index) const {
    Span gone = m_entries[index];
    Edit edit;
    if (index < m_commas.size() && lines::skipBlanks(m_file, gone.end) == m_commas[index].begin)
        gone.end = m_commas[index].end;
    else if (!m_commas.empty())
        edit.push_back({m_commas[std::min(index, m_commas.size() - 1)]});
    const std::size_t after = lines::skipBlanks(m_file, gone.end);
    if (!lines::isFirstOnLine(m_file, gone.begin) && m_file[gone.begin - 1] != '[')
        gone.begin = m_file.find_last_not_of(" \t", gone.begin - 1) + 1;
    else if (after == lines::end(m_file, after) && lines::isFirstOnLine(m_file, gone.begin))
        gone = {gone.file, lines::start(m_file, gone.begin), after + lines::breakAt(m_file, after).size()};
    else
        gone.end = after;
    edit.push_back({gone});
    return edit;
}

Edit WrittenList::exchange(std::size_t one, std::size_t other) const {
    Edit edit;
    const auto swapText = [&](Span first, Span second) {
        append(edit, {{first, std::string(bytesOf(second))}, {second, std::string(bytesOf(first))}});
    };
    const auto first = commentsOf(one);
    const auto second = commentsOf(other);
    for (std::size_t part = 0; first && second && part < first->size(); ++part)
        swapText(first->at(part), second->at(part));
    swapText(m_entries[one], m_entries[other]);
    return edit;
}

std::size_t WrittenList::endOf(std::size_t index) const {
    return index < m_commas.size() ? m_commas[index].end : m_entries[index].end;
}

/// Nothing if more than whole comments follow on the line.
std::optional<Span> WrittenList::blankRestOfLine(std::size_t from) const {
    const Span rest{m_span.file, from, lines::end(m_file, from)};
    return rest.end < m_span.end && tokensOf(bytesOf(rest), m_dialect).size() == 1 ? std::optional(rest) : std::nullopt;
}

/// The lines between an entry and the one before, and the rest of its own last line.
std::optional<std::array<Span, 2>> WrittenList::commentsOf(std::size_t index) const {
    const Span entry = m_entries[index];
    const auto before = blankRestOfLine(index > 0 ? endOf(index - 1) : m_span.begin + 1);
    const auto behind = blankRestOfLine(endOf(index));
    if (!before || !behind || !lines::isFirstOnLine(m_file, entry.begin)) return std::nullopt;
    const std::size_t above = before->end + lines::breakAt(m_file, before->end).size();
    return std::array{Span{entry.file, above, lines::start(m_file, entry.begin)}, *behind};
}

std::string fittedTo(std::string_view file, std::size_t offset, const std::string& text) {
    const std::string gap = std::string(lines::breakAt(file, offset)).append(lines::indentAt(file, offset));
    return QByteArray::fromStdString(text).replace('\n', QByteArrayView(gap)).toStdString();
}

} // namespace welkin
