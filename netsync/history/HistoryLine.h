#pragma once

#include "netsync/history/HistoryQuery.h"

/// An entry is stored as one line of UTF-8 with tabs between its time, number, kind, scope, who, via and text. The
/// first two have fixed widths, so that a search compares them without decoding anything.
namespace welkin::net {

/// With its line break. Long names and texts are cut, and control characters replaced.
QByteArray lineOfEntry(const HistoryEntry& entry);
/// Nothing for a damaged line. It is given without its line break.
std::optional<HistoryEntry> entryOfLine(std::string_view line);

/// Tells the lines that a query asks for.
class HistoryFilter {
public:
    explicit HistoryFilter(const HistoryQuery& query);

    /// In their order, without their line breaks. A last line that has none is torn, and left out.
    std::vector<std::string_view> linesIn(std::string_view lines) const;

private:
    /// A text in any letter case.
    class Word {
    public:
        explicit Word(const QString& text);

        bool isIn(std::string_view text) const;
        bool is(std::string_view text) const { return text.size() == m_lower.size() && begins(text); }

    private:
        bool begins(std::string_view text) const;

        std::string m_lower;
        std::string m_upper; ///< Each of its characters is as long as that of `m_lower`.
    };

    bool isInRange(std::string_view line) const;
    bool hasWantedFields(std::string_view fields) const;

    std::vector<Word> m_words;
    std::optional<Word> m_who;
    std::vector<std::string_view> m_kinds;
    std::string m_scope;
    BucketLimit m_readable;
    std::string m_from; ///< These four are as a line has them, or empty.
    std::string m_to;
    std::string m_after;
    std::string m_before;
};

} // namespace welkin::net
