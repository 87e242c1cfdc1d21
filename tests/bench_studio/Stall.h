#pragma once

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
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    action();
    beat();
    return longest;
}

} // namespace welkin::test
