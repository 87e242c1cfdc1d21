#pragma once

#include "netsync/history/HistoryQuery.h"

#include <tl/expected.hpp>

namespace welkin::net {

/// A run of entries, in the order of their numbers.
struct HistorySegment {
    std::int64_t first = 0; ///< No number in it is lower,
    std::int64_t last = 0;  ///< and none higher.
    QByteArray lines;       ///< Empty once they are only in the file.
    QString path;
};

/// Reads no more segments than the page needs. Any thread may call it.
tl::expected<HistoryPage, std::string> searchHistory(std::vector<HistorySegment> segments, const HistoryQuery& query);

} // namespace welkin::net
