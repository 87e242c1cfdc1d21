#include "netsync/resources/host/Supervisor.h"

#include "model/base/text/Encoding.h"
#include "netsync/resources/host/Manifest.h"

#include <algorithm>
#include <array>
#include <utility>

namespace welkin::scripting {
namespace {

using Phase = Worker::Phase;

constexpr auto weatherVersion = "1.0.0";

std::string wordFor(Supervisor::StopReason reason) {
    constexpr std::array words{"manual", "restart", "reload", "dependency_stopped", "runtime_error", "shutdown"};
    return words.at(static_cast<std::size_t>(reason));
}

bool dependsOn(const Resource& resource, const std::string& name) {
    return std::ranges::count(resource.dependencies, name, &Dependency::name) > 0;
}

} // namespace

Supervisor::Supervisor(MakeWorker makeWorker, bool weatherRuns)
    : m_makeWorker(std::move(makeWorker)), m_weatherGeneration(weatherRuns ? m_lastGeneration : 0) {}

void Supervisor::run(Resource resource, StopReason reason) {
    Entry* entry = find(resource.name);
    if (!entry) entry = &m_entries.emplace_back();
    entry->resource = std::move(resource);
    entry->isForgotten = false;
    prepare(*entry, reason);
    advance();
}

bool Supervisor::restart(const std::string& name) {
    Entry* entry = find(name);
    if (!entry || entry->isForgotten) return false;
    prepare(*entry, StopReason::Restart);
    advance();
    return true;
}

void Supervisor::stop(const std::string& name) {
    stopWithDependents(name, StopReason::Manual);
    advance();
}

void Supervisor::forget(const std::string& name) {
    if (Entry* entry = find(name)) entry->isForgotten = true;
    stop(name);
}

void Supervisor::shutDown(QDeadlineTimer deadline) {
    for (Entry& entry : m_entries) stopAlone(entry, StopReason::Shutdown);
    while (!m_workers.empty()) {
        Worker* worker = m_workers.back();
        worker->waitUntilStopped(deadline);
        if (std::ranges::count(m_workers, worker) > 0) retire(*worker);
    }
}

void Supervisor::restartClients() {
    std::vector<Worker*> clients = m_workers;
    std::erase_if(clients,
                  [](const Worker* each) { return each->side() != Side::Client || each->phase() == Phase::Stopping; });
    for (Worker* client : clients) retire(*client);
    for (const Worker* client : clients)
        m_workers.emplace_back(launch(find(client->resource())->resource, Side::Client))
            ->start(client->generation(), {});
    advance();
}

void Supervisor::setWeatherRunning(bool runs) {
    if (runs == (m_weatherGeneration != 0)) return;
    m_weatherGeneration = runs ? ++m_lastGeneration : 0;
    if (!runs) stopWithDependents(weatherResource, StopReason::Manual);
    for (const Side side : {Side::Server, Side::Client}) {
        if (runs)
            announceStart(weatherResource, side, nullptr);
        else
            announceStop(weatherResource, side, StopReason::Manual);
    }
    advance();
}

void Supervisor::keepState(const Worker& worker, std::string json) {
    find(worker.resource())->keptState = std::move(json);
}

std::vector<std::string> Supervisor::names() const {
    std::vector<std::string> names;
    for (const Entry& entry : m_entries)
        if (!entry.isForgotten) names.push_back(entry.resource.name);
    std::ranges::sort(names);
    return names;
}

bool Supervisor::isRunning(const std::string& name) const {
    const Entry* entry = find(name);
    const Worker* server = workerOf(name, Side::Server);
    return (entry && !entry->candidates.empty()) || (server && server->phase() != Phase::Stopping);
}

std::vector<std::string> Supervisor::runningDependentsOf(const std::string& name) const {
    std::vector<std::string> found{name};
    for (std::size_t index = 0; index < found.size(); ++index) {
        for (const Entry& entry : m_entries) {
            const std::string& other = entry.resource.name;
            if (dependsOn(entry.resource, found[index]) && isRunning(other) && std::ranges::count(found, other) == 0)
                found.push_back(other);
        }
    }
    found.erase(found.begin());
    return found;
}

bool Supervisor::isChanging() const {
    return anyWorkerIs(Phase::Starting) || anyWorkerIs(Phase::Stopping) ||
           std::ranges::any_of(m_entries, [](const Entry& entry) { return !entry.candidates.empty(); });
}

bool Supervisor::hasFailed(const std::string& name) const {
    const Entry* entry = find(name);
    return entry && entry->hasFailed && !isRunning(name);
}

Values Supervisor::statusOf(const std::string& name) const {
    if (name == weatherResource) return {m_weatherGeneration != 0 ? "running" : "stopped", m_weatherGeneration};
    constexpr std::int64_t none = 0;
    const Entry* entry = find(name);
    if (!entry) return {"missing", none};
    const Worker* server = workerOf(name, Side::Server);
    if (server && server->phase() == Phase::Running) return {"running", server->generation()};
    if (server && server->phase() == Phase::Stopping) return {"stopping", none};
    if (isRunning(name)) return {"starting", server ? server->generation() : none};
    return {entry->hasFailed ? "failed" : "stopped", none};
}

Worker* Supervisor::workerOf(const std::string& name, Side side) const {
    const auto found = std::ranges::find_if(
        m_workers, [&](const Worker* each) { return each->side() == side && each->resource() == name; });
    return found == m_workers.end() ? nullptr : *found;
}

void Supervisor::publish(Side side, const Message& event, const Worker* except) const {
    for (Worker* worker : m_workers)
        if (worker->side() == side && worker != except && worker->phase() != Phase::Stopping) worker->send(event);
}

Supervisor::Entry* Supervisor::find(const std::string& name) {
    return const_cast<Entry*>(std::as_const(*this).find(name));
}

const Supervisor::Entry* Supervisor::find(const std::string& name) const {
    const auto found = std::ranges::find_if(m_entries, [&](const Entry& each) { return each.resource.name == name; });
    return found == m_entries.end() ? nullptr : &*found;
}

std::vector<Worker*> Supervisor::workersOf(const std::string& name) const {
    std::vector<Worker*> workers = m_workers;
    std::erase_if(workers, [&](const Worker* each) { return each->resource() != name; });
    return workers;
}

bool Supervisor::anyWorkerIs(Phase phase) const {
    return std::ranges::count(m_workers, phase, &Worker::phase) > 0;
}

Worker* Supervisor::launch(const Resource& resource, Side side) {
    Worker* worker = m_makeWorker(resource, side);
    connect(worker, &Worker::advanced, this, [this, worker] { onAdvanced(*worker); });
    connect(worker, &Worker::failed, this, [this, worker](const Problem& problem) { onFailed(*worker, problem); });
    connect(worker, &Worker::stopped, this, [this, worker] {
        retire(*worker);
        advance();
    });
    return worker;
}

void Supervisor::prepare(Entry& entry, StopReason reason) {
    const Resource& resource = entry.resource;
    entry.isRestart = workerOf(resource.name, Side::Server) && isRunning(resource.name);
    entry.hasFailed = false;
    dropCandidates(entry);
    if (reason != StopReason::Reload) stopWithDependents(resource.name, reason);
    entry.candidates = {launch(resource, Side::Server)};
    if (!resource.client.empty()) entry.candidates.push_back(launch(resource, Side::Client));
    for (const Dependency& dependency : resource.dependencies) {
        Entry* needed = find(dependency.name);
        if (needed && !needed->isForgotten && !isRunning(dependency.name)) prepare(*needed, StopReason::Restart);
    }
}

void Supervisor::advance() {
    std::erase_if(m_entries,
                  [this](const Entry& entry) { return entry.isForgotten && workersOf(entry.resource.name).empty(); });
    std::vector<Entry*> waiting;
    bool isCompiling = false;
    for (Entry& entry : m_entries) {
        if (std::ranges::count(entry.candidates, Phase::Compiling, &Worker::phase) > 0) {
            isCompiling = true;
        } else if (!entry.candidates.empty()) {
            stopWorkers(entry, StopReason::Reload);
            waiting.push_back(&entry);
        }
    }
    // Those that were asked for together start together, so that each finds the others' exports.
    if (!isCompiling && !anyWorkerIs(Phase::Stopping)) {
        for (Entry* entry : waiting)
            if (!waitsForDependency(*entry)) start(*entry);
        // Then they wait for each other in a circle.
        if (!waiting.empty() && !anyWorkerIs(Phase::Starting)) start(*waiting.front());
    }
    emit changed();
}

bool Supervisor::waitsForDependency(const Entry& entry) const {
    return std::ranges::any_of(entry.resource.dependencies, [this](const Dependency& dependency) {
        const Entry* needed = find(dependency.name);
        return needed && (!needed->candidates.empty() ||
                          std::ranges::count(workersOf(dependency.name), Phase::Starting, &Worker::phase) > 0);
    });
}

void Supervisor::start(Entry& entry) {
    const Resource& resource = entry.resource;
    tellOfSwitch(resource.name, true, entry.isRestart ? tr("restarted") : tr("started"));
    for (const Problem& warning : resource.warnings)
        emit said(resource.name, Side::Server, warningLine(warning), Tone::Trouble);
    for (const Dependency& dependency : resource.dependencies) checkDependency(resource, dependency);

    for (Worker* other : m_workers) {
        if (other->side() != Side::Server || other->phase() != Phase::Running) continue;
        for (const char* event : {"onResourceStarting", "open77:resource:starting"})
            other->send({Kind::Event, 0, event, {resource.name}});
    }
    if (entry.stopReason != StopReason::Reload) entry.keptState.clear();
    ++m_lastGeneration;
    for (Worker* worker : std::exchange(entry.candidates, {})) {
        m_workers.push_back(worker);
        worker->start(m_lastGeneration, entry.keptState);
    }
}

void Supervisor::tellOfSwitch(const std::string& name, bool runs, const QString& how) {
    emit said(name, Side::Server, how, Tone::Plain);
    emit switched(name, runs, how);
}

void Supervisor::checkDependency(const Resource& resource, const Dependency& dependency) {
    const Entry* needed = find(dependency.name);
    const std::string version = needed ? needed->resource.version : weatherVersion;
    const QString name = fromUtf8(dependency.name).left(64);
    QString text;
    if (*statusOf(dependency.name).front().as<std::string>() != "running")
        text = tr("Its dependency %1 is not running here, and Open77 would not start it without that.").arg(name);
    else if (!dependency.accepts(version).value_or(true))
        text = tr("Open77 would not start it, since it needs %1 %2, and that has the version %3.")
                   .arg(name, fromUtf8(dependency.constraints).left(64), fromUtf8(version).left(64));
    if (!text.isEmpty())
        emit said(resource.name, Side::Server, warningLine({text, manifestName, dependency.line}), Tone::Trouble);
}

void Supervisor::onAdvanced(Worker& worker) {
    if (worker.phase() == Phase::Running) announceStart(worker.resource(), worker.side(), &worker);
    advance();
}

void Supervisor::stopWithDependents(const std::string& name, StopReason reason) {
    std::vector<std::string> dependents = runningDependentsOf(name);
    std::ranges::reverse(dependents);
    for (const std::string& each : dependents) {
        Entry& dependent = *find(each);
        // One that has yet to start goes on waiting, and is told what has become of its dependency.
        stopWorkers(dependent, StopReason::DependencyStopped);
    }
    if (Entry* entry = find(name)) stopAlone(*entry, reason);
}

void Supervisor::stopAlone(Entry& entry, StopReason reason) {
    const bool hadCandidates = !entry.candidates.empty();
    dropCandidates(entry);
    stopWorkers(entry, reason);
    if (!hadCandidates) return;
    entry.stopReason = reason;
    if (workersOf(entry.resource.name).empty()) tellOfSwitch(entry.resource.name, false, tr("stopped"));
}

void Supervisor::stopWorkers(Entry& entry, StopReason reason) {
    for (Worker* worker : workersOf(entry.resource.name)) {
        if (worker->phase() == Phase::Stopping) continue;
        entry.stopReason = reason;
        worker->stop(wordFor(reason));
    }
}

void Supervisor::dropCandidates(Entry& entry) {
    for (Worker* worker : std::exchange(entry.candidates, {})) {
        worker->kill();
        worker->deleteLater();
    }
}

void Supervisor::onFailed(Worker& worker, const Problem& problem) {
    const std::string name = worker.resource();
    Entry& entry = *find(name);
    QString text = tr("stopped: %1");
    if (std::ranges::count(entry.candidates, &worker) > 0) {
        dropCandidates(entry);
        entry.hasFailed = !isRunning(name);
        if (!entry.hasFailed) text = tr("not reloaded: %1");
    } else {
        entry.hasFailed = entry.candidates.empty();
        if (entry.hasFailed && worker.phase() != Phase::Stopping) stopWithDependents(name, StopReason::RuntimeError);
        stopWorkers(entry, StopReason::RuntimeError);
        retire(worker);
    }
    emit said(name, worker.side(), text.arg(problem.withTraceback()), Tone::Trouble);
    emit switched(name, isRunning(name), text.arg(problem.withPlace()));
    emit failed(fromUtf8(name), problem);
    advance();
}

void Supervisor::retire(Worker& worker) {
    worker.kill();
    worker.deleteLater();
    std::erase(m_workers, &worker);
    emit retired(worker);
    if (worker.phase() != Phase::Stopping) return;
    const std::string& name = worker.resource();
    const Entry& entry = *find(name);
    if (worker.hasRun()) announceStop(name, worker.side(), entry.stopReason);
    if (workersOf(name).empty() && entry.candidates.empty() && !entry.hasFailed)
        tellOfSwitch(name, false, tr("stopped"));
}

// Open77 gives each argument of these events as a string.
void Supervisor::announceStart(const std::string& name, Side side, const Worker* except) {
    if (side == Side::Client) {
        publish(side, {Kind::Event, 0, "onClientResourceStart", {name}}, except);
        return;
    }
    publish(side, {Kind::Event, 0, "onResourceStart", {name}}, except);
    publish(side, {Kind::Event, 0, "open77:resource:started", {name, std::to_string(++m_revision)}});
}

void Supervisor::announceStop(const std::string& name, Side side, StopReason reason) {
    if (side == Side::Client) {
        publish(side, {Kind::Event, 0, "onClientResourceStop", {name, wordFor(reason)}});
        return;
    }
    publish(side, {Kind::Event, 0, "onResourceStop", {name, wordFor(reason)}});
    publish(side, {Kind::Event, 0, "open77:resource:stopped", {name, std::to_string(++m_revision)}});
}

} // namespace welkin::scripting
