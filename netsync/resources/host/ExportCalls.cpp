#include "netsync/resources/host/ExportCalls.h"

#include "netsync/resources/host/Worker.h"
#include "netsync/resources/protocol/Limits.h"

namespace welkin::scripting {
namespace {

/// The export's name and the depth of the call.
constexpr std::size_t valuesBeforeArguments = 2;

} // namespace

const std::string* ExportCalls::exportNamedIn(const Message& call) {
    return call.values.size() < valuesBeforeArguments ? nullptr : call.values.front().as<std::string>();
}

Values ExportCalls::argumentsIn(const Message& call) {
    return {call.values.begin() + valuesBeforeArguments, call.values.end()};
}

void ExportCalls::refuse(Worker& caller, const Message& call, const char* reason) {
    caller.send({Kind::Answer, call.id, {}, {false, reason}});
}

void ExportCalls::answer(Worker& caller, const Message& call, Values results) {
    results.insert(results.begin(), true);
    if (call.kind == Kind::CallNow) {
        caller.send({Kind::Answer, call.id, {}, results});
        return;
    }
    const std::int64_t id = ++m_lastId;
    caller.send({Kind::Answer, call.id, {}, {true, id}});
    caller.send({Kind::Settle, id, {}, results});
}

void ExportCalls::pass(Worker& caller, const Message& call, Worker* callee, Milliseconds now) {
    const bool blocks = call.kind == Kind::CallNow;
    if (!callee) {
        refuse(caller, call, "export_resource_unavailable");
        return;
    }
    if (callee->phase() == Worker::Phase::Stopping) {
        refuse(caller, call, blocks ? "export_target_stopped" : "export_resource_unavailable");
        return;
    }
    // One that is still starting may yet offer it.
    if (callee->phase() == Worker::Phase::Running && !callee->hasExport(*exportNamedIn(call))) {
        refuse(caller, call, "export_not_found");
        return;
    }

    const std::int64_t id = ++m_lastId;
    m_invocations[id] = {&caller, callee, blocks ? std::optional(call.id) : std::nullopt, now + limits::exportTime};
    if (!blocks) caller.send({Kind::Answer, call.id, {}, {true, id}});
    Values values{caller.resource(), caller.generation()};
    values.insert(values.end(), call.values.begin(), call.values.end());
    callee->send({blocks ? Kind::InvokeNow : Kind::Invoke, id, {}, std::move(values), call.causes});
}

void ExportCalls::finish(std::int64_t id, const Values& outcome) {
    const auto node = m_invocations.extract(id);
    if (!node) return;
    const Invocation& invocation = node.mapped();
    if (invocation.question)
        invocation.caller->send({Kind::Answer, *invocation.question, {}, outcome});
    else
        invocation.caller->send({Kind::Settle, id, {}, outcome});
}

void ExportCalls::retire(const Worker& worker) {
    for (const auto& [id, invocation] : std::map(m_invocations)) {
        if (invocation.caller == &worker) invocation.callee->send({Kind::Cancel, id});
        if (invocation.caller == &worker || invocation.callee == &worker)
            finish(id, {false, "export_resource_stopped"});
    }
}

std::optional<Milliseconds> ExportCalls::nextDeadline() const {
    return m_invocations.empty() ? std::nullopt : std::optional(m_invocations.begin()->second.deadline);
}

void ExportCalls::expire(Milliseconds now) {
    while (!m_invocations.empty() && m_invocations.begin()->second.deadline <= now) {
        const auto [id, invocation] = *m_invocations.begin();
        invocation.callee->send({Kind::Cancel, id});
        finish(id, {false, "export_timeout"});
    }
}

} // namespace welkin::scripting
