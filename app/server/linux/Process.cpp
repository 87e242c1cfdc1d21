#include "app/server/Process.h"

#include <QByteArray>

#include <sys/resource.h>

#include <algorithm>
#include <csignal>

namespace welkin::server {

int prepareProcess(int connections) {
    // GLib's event loop takes five times as long over thousands of sockets.
    qputenv("QT_NO_GLIB", "1");
    std::signal(SIGPIPE, SIG_IGN);
    // Started in the background of a terminal, it loses its console and goes on.
    std::signal(SIGTTIN, SIG_IGN);
    constexpr rlim_t forFiles = 64;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, std::max(limit.rlim_cur, connections + forFiles));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min<rlim_t>(connections, limit.rlim_cur - std::min(forFiles, limit.rlim_cur / 2)));
}

} // namespace welkin::server
