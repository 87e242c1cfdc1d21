#pragma once

#include "app/cli/live/LiveCommands.h"
#include "netsync/history/HistoryFeed.h"

namespace CLI {
class App;
}

namespace welkin::cli {

void declareHistoryOptions(CLI::App& command, HistoryOptions& options);

bool asksForHistory(const CtlOptions& options);
/// The error tells of wrong usage, such as an option of the history beside another command.
tl::expected<net::HistoryQuery, QString> historyQueryOf(const CtlOptions& options);

/// Prints the entries of that bucket, or else all. `done` is called after the last, or after a refusal.
std::unique_ptr<net::HistoryFeed> printHistory(net::Link& link, const CtlOptions& options, authority::ScopeId bucket,
                                               const std::function<void(ExitStatus)>& done);

} // namespace welkin::cli
