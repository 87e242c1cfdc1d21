#include "netsync/history/HistorySearch.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/base/text/Encoding.h"
#include "netsync/history/HistoryLine.h"

namespace welkin::net {

tl::expected<HistoryPage, std::string> searchHistory(std::vector<HistorySegment> segments, const HistoryQuery& query) {
    HistoryPage page;
    for (const HistorySegment& segment : segments) page.newest = std::max(page.newest, segment.last);
    std::erase_if(segments, [&](const HistorySegment& each) {
        return (query.after && each.last <= *query.after) || (query.before && each.first >= *query.before);
    });

    // The lower its rank, the sooner an entry gets a place on the page.
    const auto rankOf = [&](const HistoryEntry& entry) { return query.after ? entry.number : -entry.number; };
    const auto bestRankIn = [&](const HistorySegment& each) { return query.after ? each.first : -each.last; };
    std::ranges::sort(segments, {}, bestRankIn);
    const auto wanted = static_cast<std::size_t>(query.limit) + 1;
    const HistoryFilter filter(query);
    std::vector<HistoryEntry>& found = page.entries;
    for (const HistorySegment& segment : segments) {
        if (found.size() == wanted && rankOf(found.back()) < bestRankIn(segment)) break;
        const Result<QByteArray> bytes = segment.lines.isEmpty() ? readFile(segment.path) : segment.lines;
        if (!bytes && pathExists(segment.path)) return tl::make_unexpected(refusal::historyUnreadable);
        if (!bytes) continue; // It has been dropped since the search began.
        std::vector<std::string_view> lines = filter.linesIn(viewOf(*bytes));
        if (!query.after) std::ranges::reverse(lines);
        const std::size_t enough = found.size() + wanted;
        for (auto line = lines.begin(); line != lines.end() && found.size() < enough; ++line)
            if (std::optional<HistoryEntry> entry = entryOfLine(*line)) found.push_back(std::move(*entry));
        std::ranges::sort(found, {}, rankOf);
        found.resize(std::min(found.size(), wanted));
    }
    page.hasMore = found.size() == wanted;
    if (page.hasMore) found.pop_back();
    if (!query.after) std::ranges::reverse(found);
    return page;
}

} // namespace welkin::net
