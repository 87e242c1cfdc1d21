#pragma once

#include "model/base/files/Sources.h"
#include "model/tree/Dialect.h"
#include "model/tree/Literal.h"

namespace welkin {

/// An array or an object as it stands in its file. Its edits keep commas and comments right, and follow its layout.
class WrittenList {
public:
    /// Nothing if the value is not written between brackets.
    static std::optional<WrittenList> of(const Sources& sources, const Literal& list, const Dialect& dialect);

    std::size_t size() const { return m_entries.size(); }
    /// Nothing for a child that is spread in from elsewhere.
    std::optional<std::size_t> entryOf(const Literal& child) const;
    std::string textOf(std::size_t index) const;

    /// The further lines of `text` are indented to fit.
    Edit insertion(std::size_t index, const std::string& text) const;
    Edit removal(std::size_t index) const;
    /// Entries that have lines of their own take the comments above and behind them along.
    Edit exchange(std::size_t one, std::size_t other) const;

private:
    WrittenList(std::string_view file, Span span, const Dialect& dialect)
        : m_file(file), m_span(span), m_dialect(dialect) {}

    std::string_view bytesOf(Span span) const { return m_file.substr(span.begin, span.size()); }
    std::size_t endOf(std::size_t index) const;
    std::optional<Span> blankRestOfLine(std::size_t from) const;
    std::optional<std::array<Span, 2>> commentsOf(std::size_t index) const;

    std::string_view m_file;
    Span m_span;
    const Dialect& m_dialect;
    std::vector<Span> m_entries;
    std::vector<Span> m_commas; ///< The one after each entry; the last may lack it.
};

/// `text`, whose lines end in LF, with the line ends and the indent that `file` has at `offset`.
std::string fittedTo(std::string_view file, std::size_t offset, const std::string& text);

} // namespace welkin
