#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <utility>

namespace welkin::rcon {

/// Does one thing at a time, each from the event loop, so that a long run of refusals does not nest.
class JobQueue : private QObject {
public:
    /// `run` ends in a call of `next`, now or later. `drop` stands in if it never starts.
    struct Job {
        std::function<void()> run;
        std::function<void()> drop;
    };

    void add(Job job);
    void next();
    /// The jobs that have not started, for the caller to drop.
    std::deque<Job> takeWaiting() { return std::exchange(m_waiting, {}); }

private:
    void runFirst();

    std::deque<Job> m_waiting;
    bool m_isBusy = false;
};

} // namespace welkin::rcon
