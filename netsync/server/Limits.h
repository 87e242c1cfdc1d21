#pragma once

#include "netsync/link/TokenBucket.h"

#include <QtGlobal>

namespace welkin::net {

/// What one connection may use.
struct Quota {
    Rate messages; ///< Those beyond it are refused.
    Rate bytes;    ///< Beyond it, the connection is closed. It counts what WebSocket answers by itself, too.
    qint64 unread; ///< Bytes of replies that may wait for a reader before it is closed.
};

/// docs/server.md states these.
struct Limits {
    int connections = 10000;
    int connectionsPerAddress = 256; ///< Not for loopback.
    int anonymousFollowers = 64;
    quint64 frameBytes = 16 << 10;
    Seconds handshake{10};
    Rate moves{5, 10};
    Quota anonymous{{50, 100}, {64 << 10, 256 << 10}, 256 << 10};
    Quota identified{{1000, 1000}, {16 << 20, 16 << 20}, 4 << 20};
};

} // namespace welkin::net
