#include "app/server/Process.h"

#include <QCoreApplication>

#include <windows.h>

#include <atomic>

namespace welkin::server {
namespace {

std::function<void()> askToEnd;

/// Runs on a thread of its own. Windows ends the process when it returns, or some seconds after the console closed.
BOOL WINAPI onConsoleEvent(DWORD /*event*/) {
    static std::atomic_flag wasAsked;
    // A second Ctrl+C does not wait.
    if (wasAsked.test_and_set()) return FALSE;
    askToEnd();
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

/// Windows has no limit on open sockets to raise, and no signals to ignore.
int prepareProcess(int connections) {
    return connections;
}

/// Windows does so by itself.
void reuseOnlyClosedPort(qintptr /*socket*/) {}

void handleSignals(QObject& context, const std::function<void()>& /*reload*/, const std::function<void()>& finish) {
    askToEnd = [&context, finish] {
        QMetaObject::invokeMethod(&context, [finish] {
            finish();
            QCoreApplication::quit();
        });
    };
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

} // namespace welkin::server
