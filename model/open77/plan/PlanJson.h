#pragma once

#include "model/open77/authority/SnapshotJson.h"
#include "model/open77/plan/Holds.h"

/// The same JSON serves the plan's file, the wire and the companion resource. Times are Unix milliseconds.
namespace welkin::plan {

using authority::Json;

Json planJson(const Plan& plan);
/// The error names the first member that makes no sense, in English.
tl::expected<Plan, std::string> planFrom(const Json& json);

Json holdsJson(std::span<const Hold> holds);
std::vector<Hold> holdsFrom(const Json& json);

/// The steps that are not over, each with `weather`, `from` and `to`. Anyone may know them.
Json comingStepsJson(const Forecast* forecast, Instant now);

/// The list of timed changes that a companion resource plays. Spells of one series share an entry, whose `times` are
/// seconds in pairs: from the start before (or from 1970), and the length.
Json playlistJson(std::span<const Spell> spells);

} // namespace welkin::plan
