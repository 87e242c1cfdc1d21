#include "app/server/Process.h"

namespace welkin::server {

/// Windows has no limit on open sockets to raise, and no signals to ignore.
int prepareProcess(int connections) {
    return connections;
}

void handleSignals(QObject& /*context*/, const std::function<void()>& /*reload*/,
                   const std::function<void()>& /*finish*/) {}

} // namespace welkin::server
