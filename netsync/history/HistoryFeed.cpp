#include "netsync/history/HistoryFeed.h"

namespace welkin::net {

HistoryFeed::HistoryFeed(Link& link, HistoryQuery query, std::optional<int> last)
    : m_link(&link), m_query(std::move(query)), m_wanted(last.value_or(0)) {
    if (!last) m_query.after = 0;
    m_asking.setSingleShot(true);
    connect(&m_asking, &QTimer::timeout, this, &HistoryFeed::ask);
    connect(&link, &Link::historyGrew, this, &HistoryFeed::askSoon);
    // A status is told at each poll, but only a new connection or other rights can change an answer.
    const auto standing = [&link] { return std::pair(link.isAttached(), link.status().detail); };
    connect(&link, &Link::statusChanged, this, [this, standing, former = standing()]() mutable {
        if (std::exchange(former, standing()) != standing()) askSoon();
    });
    m_asking.start(0);
}

void HistoryFeed::askSoon() {
    m_isOutdated = true;
    if (!m_isAsking && !m_asking.isActive()) m_asking.start(std::chrono::milliseconds(100));
}

void HistoryFeed::ask() {
    if (!m_link || !m_link->isAttached()) return;
    m_isAsking = true;
    if (!m_newestAtBeginning || m_query.after) m_isOutdated = false;
    m_query.limit = m_query.after ? HistoryQuery::mostEntries : std::min(m_wanted, HistoryQuery::mostEntries);
    m_link->history(m_query, [this, alive = QPointer(this)](const Link::HistoryAnswer& answer) {
        if (!alive) return;
        m_isAsking = false;
        if (m_isOutdated) askSoon();
        if (answer && m_query.after)
            take(*answer);
        else if (answer)
            takeOlder(*answer);
        else if (answer.error() == "rate_limited" || answer.error() == "busy")
            askSoon();
        else
            emit refused(answer.error());
    });
}

void HistoryFeed::take(const HistoryPage& page) {
    const bool goesOn = page.hasMore && !page.entries.empty();
    m_query.after = goesOn ? page.entries.back().number : std::max(*m_query.after, page.newest);
    if (goesOn) m_asking.start(0);
    emit found(page.entries, !goesOn);
}

void HistoryFeed::takeOlder(const HistoryPage& page) {
    if (!m_newestAtBeginning) m_newestAtBeginning = page.newest;
    m_beginning.insert(m_beginning.begin(), page.entries.begin(), page.entries.end());
    m_wanted -= static_cast<int>(page.entries.size());
    if (page.hasMore && !page.entries.empty() && m_wanted > 0) {
        m_query.before = page.entries.front().number;
        m_asking.start(0);
        return;
    }
    m_query.before.reset();
    m_query.after = m_newestAtBeginning;
    emit found(std::exchange(m_beginning, {}), true);
}

} // namespace welkin::net
