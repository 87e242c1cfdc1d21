#pragma once

#include "netsync/history/HistoryQuery.h"
#include "netsync/link/Link.h"

#include <QPointer>
#include <QTimer>

namespace welkin::net {

/// Reads what a query finds, page after page, and then what is recorded later. Each entry comes once and in order,
/// also when the connection is lost in between. To stop it, destroy it.
class HistoryFeed : public QObject {
    Q_OBJECT

public:
    /// It begins with the newest `last` entries, or without that with the oldest one. It waits for the link to attach.
    HistoryFeed(Link& link, HistoryQuery query, std::optional<int> last);

signals:
    /// Oldest first, and perhaps none. `isLast` if no more have been recorded yet.
    void found(const std::vector<welkin::net::HistoryEntry>& entries, bool isLast);
    /// It tries again when the link's status changes.
    void refused(const std::string& refusal);

private:
    void askSoon();
    void ask();
    void take(const HistoryPage& page);
    void takeOlder(const HistoryPage& page);

    QPointer<Link> m_link;
    HistoryQuery m_query;
    int m_wanted;                          ///< Of the newest entries, how many are still to be read.
    std::vector<HistoryEntry> m_beginning; ///< Those that have been.
    std::optional<std::int64_t> m_newestAtBeginning;
    bool m_isAsking = false;
    bool m_isOutdated = true;
    QTimer m_asking;
};

} // namespace welkin::net
