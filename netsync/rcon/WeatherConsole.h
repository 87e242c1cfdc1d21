#pragma once

#include "model/open77/authority/Call.h"

#include <QString>

/// What can be done with nothing but the console commands of `open77_weather`.
namespace welkin::rcon {

/// Whether no console could read two commands into it. How Open77's splits a line is not documented.
bool isOneCommand(const QString& line);

/// All that a status line tells. The other fields of its snapshots are unknown, and their epoch is 0.
struct Status {
    authority::State state;
    std::vector<authority::Snapshot> overrides; ///< Their time and weather only.
};

/// Whatever the log puts in front of it.
std::optional<Status> statusIn(const QString& logLine);

/// The command for a call on the default scope, or the refusal that the server would give.
tl::expected<QString, std::string> commandLineFor(const authority::Call& call);

/// Whether the status may be the result of the call. Anyone's command prints such a line.
bool shows(const Status& status, const authority::Call& call);

} // namespace welkin::rcon
