#include "app/server/Process.h"

#include <QByteArray>
#include <QSocketNotifier>

#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace welkin::server {
namespace {

sigset_t signalSet(std::initializer_list<int> numbers) {
    sigset_t set;
    sigemptyset(&set);
    for (const int number : numbers) sigaddset(&set, number);
    return set;
}

} // namespace

int prepareProcess(int connections) {
    // GLib's event loop takes five times as long over thousands of sockets.
    qputenv("QT_NO_GLIB", "1");
    std::signal(SIGPIPE, SIG_IGN);
    // Started in the background of a terminal, it loses its console and goes on.
    std::signal(SIGTTIN, SIG_IGN);
    // A limit on the size of files then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    // They wait for the event loop. Threads and the scripts' processes inherit this, so neither is ended by them.
    const sigset_t handled = signalSet({SIGHUP, SIGTERM});
    pthread_sigmask(SIG_BLOCK, &handled, nullptr);
    constexpr rlim_t forFiles = 64;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, std::max(limit.rlim_cur, connections + forFiles));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min<rlim_t>(connections, limit.rlim_cur - std::min(forFiles, limit.rlim_cur / 2)));
}

void reuseOnlyClosedPort(qintptr socket) {
    const int on = 1;
    setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

void handleSignals(QObject& context, const std::function<void()>& reload, const std::function<void()>& finish) {
    const sigset_t handled = signalSet({SIGHUP, SIGTERM});
    const int descriptor = signalfd(-1, &handled, SFD_CLOEXEC | SFD_NONBLOCK);
    auto* notifier = new QSocketNotifier(descriptor, QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [notifier, descriptor, reload, finish] {
        signalfd_siginfo received{};
        if (read(descriptor, &received, sizeof received) <= 0) return;
        if (received.ssi_signo == SIGHUP) return reload();
        notifier->setEnabled(false);
        finish();
        const sigset_t ending = signalSet({SIGTERM});
        pthread_sigmask(SIG_UNBLOCK, &ending, nullptr);
        std::raise(SIGTERM);
    });
}

} // namespace welkin::server
