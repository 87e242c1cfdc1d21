#pragma once

#include <QObject>

#include <functional>

namespace welkin::server {

/// Fits the process for serving: call it before the application object is made. Returns how many of `connections`
/// the system lets it hold.
int prepareProcess(int connections);

/// While `context` lives, SIGHUP calls `reload`, and SIGTERM calls `finish` before it ends the process. On Windows,
/// Ctrl+C, Ctrl+Break and the closing of the console stand for SIGTERM.
void handleSignals(QObject& context, const std::function<void()>& reload, const std::function<void()>& finish);

/// Lets a socket take a port that was closed a moment ago, but none that is in use.
void reuseOnlyClosedPort(qintptr socket);

} // namespace welkin::server
