#pragma once

#include "netsync/resources/protocol/Message.h"

#include <map>

namespace welkin::scripting {

class Worker;

/// The calls of exports that are under way. `call` is always a `Kind::Call` or a `Kind::CallNow`.
class ExportCalls {
public:
    /// Null if the message is damaged.
    static const std::string* exportNamedIn(const Message& call);
    static Values argumentsIn(const Message& call);
    static void refuse(Worker& caller, const Message& call, const char* reason);

    /// Answers at once, for an export that no script runs.
    void answer(Worker& caller, const Message& call, Values results);
    /// Sends it to the callee, if that can take it.
    void pass(Worker& caller, const Message& call, Worker* callee, Milliseconds now);
    void finish(std::int64_t id, const Values& outcome);
    /// Rejects what the worker was running, and cancels what it was waiting for.
    void retire(const Worker& worker);

    std::optional<Milliseconds> nextDeadline() const;
    void expire(Milliseconds now);

private:
    struct Invocation {
        Worker* caller;
        Worker* callee;
        std::optional<std::int64_t> question; ///< That a blocked caller waits on. Without one it holds a promise.
        Milliseconds deadline;
    };

    std::map<std::int64_t, Invocation> m_invocations; ///< Ids rise with the deadlines.
    std::int64_t m_lastId = 0;
};

} // namespace welkin::scripting
