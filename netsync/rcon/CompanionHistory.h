#pragma once

#include "netsync/history/HistoryQuery.h"

namespace welkin::rcon {

/// The newest part of the history that the companion keeps, as far as it has been read. Each line of a reply goes
/// through the server's log, so nothing is read twice, nor further back than a question needs.
class CompanionHistory {
public:
    enum class End { Newer, Older };

    /// Asks for what lies beyond that end.
    QString commandFor(const QString& id, End end) const;
    /// Its answer, in the lines of resources/open77/welkin_companion/history.lua.
    void take(End end, const QString& lines, bool hasMore);
    /// Nothing if that takes older entries.
    std::optional<net::HistoryPage> search(const net::HistoryQuery& query) const;

private:
    QByteArray m_lines; ///< As `net::lineOfEntry` makes them.
    net::HistoryEntry m_oldest;
    std::int64_t m_newest = 0;
    bool m_isWhole = false;
};

} // namespace welkin::rcon
