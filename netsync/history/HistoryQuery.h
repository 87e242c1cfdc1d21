#pragma once

#include "netsync/access/BucketLimit.h"
#include "netsync/history/HistoryEntry.h"

#include <QStringList>

namespace welkin::net {

/// An entry must meet every part that is given.
struct HistoryQuery {
    static constexpr int mostEntries = 1000;
    static constexpr int mostWords = 16;

    QStringList words; ///< Each is found somewhere in it, in any letter case.
    QString who;       ///< The whole name of the person or of the resource, in any letter case.
    std::set<HistoryKind> kinds;
    MaybeScope scope;
    std::optional<QDateTime> from;
    std::optional<QDateTime> to; ///< The first time that is left out.

    /// With it, the page holds the oldest entries above that number. Without it, the newest.
    std::optional<std::int64_t> after;
    std::optional<std::int64_t> before;
    int limit = 100;

    BucketLimit readable; ///< The server sets it by the reader's key.

    /// Narrows it to what someone means by "at that time".
    void setAround(const QDateTime& time) {
        constexpr qint64 seconds = qint64{15} * 60;
        from = time.addSecs(-seconds);
        to = time.addSecs(seconds);
    }
};

struct HistoryPage {
    std::vector<HistoryEntry> entries; ///< Oldest first.
    bool hasMore = false;              ///< Newer ones if the query has `after`, and else older ones.
    std::int64_t newest = 0;           ///< What comes later has a higher number than this.
};

namespace refusal {
inline constexpr const char* invalidQuery = "invalid_query";
inline constexpr const char* historyUnreadable = "history_unreadable";
inline constexpr const char* noHistory = "history_unavailable"; ///< The server or its companion is too old to keep one.
} // namespace refusal

} // namespace welkin::net
