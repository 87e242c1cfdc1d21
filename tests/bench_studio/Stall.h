#pragma once

#include <QCoreApplication>
#include <QTimer>

#include <ctime>
#include <functional>

namespace welkin::test {

/// The longest that the GUI thread goes without handling events, in milliseconds.
/// On a busy machine, `WELKIN_STALL_CPU=1` counts only the thread's own work.
inline double longestStallDuring(const std::function<void()>& action) {
    const auto now = [clock =
                          qEnvironmentVariableIsSet("WELKIN_STALL_CPU") ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC] {
        timespec time{};
        clock_gettime(clock, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    double lastBeat = now();
    double longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, now() - lastBeat);
        lastBeat = now();
    };
    // A benchmark presses its keys between two turns of the event loop, where the timer would not fire.
    struct KeyWatch : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::KeyPress) onKey();
            return false;
        }
        std::function<void()> onKey;
    } keys;
    keys.onKey = beat;
    qApp->installEventFilter(&keys);
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    action();
    beat();
    return longest;
}

} // namespace welkin::test
