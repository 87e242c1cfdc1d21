#pragma once

#include "netsync/history/HistoryQuery.h"
#include "netsync/link/Frames.h"

/// The history's JSON on the wire, both ways.
namespace welkin::net {

namespace events {
inline constexpr const char* history = "welkin:history";
inline constexpr const char* recorded = "welkin:recorded";
} // namespace events

Json historyQueryJson(const HistoryQuery& query);
/// Nothing if a member has the wrong type or is out of range, since passing it over would answer another question.
std::optional<HistoryQuery> historyQueryFrom(const Json& json);

Json historyEntryJson(const HistoryEntry& entry);

Json historyAnswerJson(const Link::HistoryAnswer& answer);
Link::HistoryAnswer historyAnswerFrom(const Json& json);

} // namespace welkin::net
