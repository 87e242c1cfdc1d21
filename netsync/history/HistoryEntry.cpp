#include "netsync/history/HistoryEntry.h"

#include <charconv>

namespace welkin::net {

std::optional<HistoryKind> historyKindNamed(std::string_view name) {
    const auto index = std::ranges::find(historyKindNames, name) - historyKindNames.begin();
    return index < std::ssize(historyKindNames) ? std::optional(static_cast<HistoryKind>(index)) : std::nullopt;
}

std::string nameOf(const MaybeScope& scope) {
    return scope ? authority::scopeName(*scope) : std::string();
}

MaybeScope scopeNamed(std::string_view name) {
    constexpr std::string_view prefix = "bucket:";
    if (name == "default") return MaybeScope(authority::ScopeId());
    if (!name.starts_with(prefix)) return std::nullopt;
    authority::Bucket bucket = 0;
    const char* end = name.data() + name.size();
    const auto read = std::from_chars(name.data() + prefix.size(), end, bucket);
    return read.ec == std::errc() && read.ptr == end ? MaybeScope(bucket) : std::nullopt;
}

} // namespace welkin::net
