#include "netsync/lua/host/Host.h"

#include "model/text/Encoding.h"
#include "netsync/lua/host/Environment.h"
#include "netsync/lua/host/HostCommands.h"
#include "netsync/lua/host/Worker.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace welkin::scripting {
namespace {

/// `Wait(0)` lasts this long, so that a loop around it leaves the machine alone.
constexpr Milliseconds shortestSleep{10};
constexpr Milliseconds longestSleep = std::chrono::hours(1);

std::vector<std::string> serverFunctions() {
    std::vector<std::string> names;
    for (const authority::VerbInfo& verb : authority::apiVerbs()) names.emplace_back(verb.name);
    return names;
}

net::Caller callerOf(const Worker& worker) {
    return {fromUtf8(worker.resource())};
}

/// A line of the log is one line, and cannot drive a terminal.
QStringList linesOf(QString text) {
    QStringList lines = text.replace("\r\n", "\n").replace('\t', ' ').split('\n');
    for (QString& line : lines) line = printable(line);
    return lines;
}

} // namespace

Host::Host(net::Hub& hub, Milliseconds turnLimit)
    : m_hub(hub), m_turnLimit(turnLimit), m_started(hub.authority().now()),
      m_commands(hub, std::bind_front(&Host::send, this)) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Host::runDue);
    connect(&hub, &net::Hub::raised, this, [this](authority::Event event, const authority::State& state) {
        if (m_workers.empty()) return;
        const bool whole = event == authority::Event::EnvironmentChanged;
        publish(Side::Server, std::string(nameOf(event)),
                {whole ? tableOf(state) : tableOf(static_cast<const authority::Snapshot&>(state))});
    });
    connect(this, &Host::changed, this, &Host::takeTurns, Qt::QueuedConnection);
    addHostCommands(hub, *this);
}

Host::~Host() {
    disconnect();
    while (!m_workers.empty()) retire(m_workers.back());
    removeHostCommands(m_hub);
}

void Host::run(Resource resource) {
    const std::string name = resource.name;
    m_resources[name] = std::move(resource);
    start(name);
}

bool Host::start(const std::string& name) {
    const auto found = m_resources.find(name);
    if (found == m_resources.end()) return false;
    const bool ran = isRunning(name);
    for (const Side side : {Side::Server, Side::Client}) retire(workerOf(name, side));
    say(name, Side::Server, ran ? tr("restarted") : tr("started"));
    launch(found->second, Side::Server);
    if (!found->second.client.empty()) launch(found->second, Side::Client);
    seatPlayer();
    emit changed();
    return true;
}

void Host::stop(const std::string& name) {
    if (!isRunning(name)) return;
    for (const Side side : {Side::Server, Side::Client}) retire(workerOf(name, side));
    say(name, Side::Server, tr("stopped"));
    emit changed();
}

void Host::forget(const std::string& name) {
    stop(name);
    m_resources.erase(name);
}

void Host::fail(Worker& worker, const Problem& problem) {
    const std::string& name = worker.resource();
    const Side where = worker.side();
    for (const Side side : {Side::Server, Side::Client}) retire(workerOf(name, side));
    say(name, where, tr("stopped: %1").arg(problem.withPlace()), Tone::Trouble);
    emit failed(fromUtf8(name), problem);
    emit changed();
}

void Host::say(const std::string& resource, Side side, const QString& text, Tone tone) {
    const QString source = fromUtf8(resource) + (side == Side::Client ? ":client" : "");
    for (const QString& line : linesOf(text))
        tone == Tone::Trouble ? m_hub.complain(line, source) : m_hub.log(source, line);
}

std::vector<std::string> Host::names() const {
    std::vector<std::string> names;
    names.reserve(m_resources.size());
    for (const auto& [name, resource] : m_resources) names.push_back(name);
    return names;
}

bool Host::isRunning(const std::string& name) const {
    return workerOf(name, Side::Server) != nullptr;
}

bool Host::isLoading() const {
    return std::ranges::any_of(m_workers, &Worker::isLoading);
}

bool Host::isIdle() const {
    return std::ranges::none_of(m_workers, &Worker::isBusy);
}

void Host::inTurn(std::function<void()> action) {
    m_waiting.push_back(std::move(action));
    takeTurns();
}

void Host::takeTurns() {
    while (!m_waiting.empty() && !isLoading() && !m_commands.isBusy()) {
        const auto action = std::move(m_waiting.front());
        m_waiting.pop_front();
        action();
    }
}

Worker* Host::workerOf(const std::string& resource, Side side) const {
    const auto found = std::ranges::find_if(
        m_workers, [&](const Worker* each) { return each->side() == side && each->resource() == resource; });
    return found == m_workers.end() ? nullptr : *found;
}

void Host::launch(const Resource& resource, Side side) {
    Launch launch{resource.name, side == Side::Server ? resource.server : resource.client, {}, m_turnLimit, now()};
    if (side == Side::Server)
        launch.environment = serverFunctions();
    else if (m_setup.hasNatives)
        launch.environment = Player::natives();
    Worker* worker = m_workers.emplace_back(new Worker(launch, side, this));
    connect(worker, &Worker::said, this, [this, worker](const Message& message) { hear(*worker, message); });
    connect(worker, &Worker::failed, this, [this, worker](const Problem& problem) { fail(*worker, problem); });
}

void Host::retire(Worker* worker) {
    if (!worker) return;
    worker->stop();
    worker->deleteLater();
    std::erase(m_workers, worker);
    if (std::ranges::count(m_workers, Side::Client, &Worker::side) == 0) m_player.reset();
    for (const auto& [id, invocation] : std::map(m_invocations))
        if (invocation.callee == worker) finishInvocation(id, refusal("resource_stopped"));
    m_commands.retire(*worker);
}

void Host::seatPlayer() {
    if (m_player || std::ranges::count(m_workers, Side::Client, &Worker::side) == 0) return;
    if (!m_setup.hasNatives)
        say(weatherResource, Side::Client,
            tr("The game has no Open77.environment table, so time and weather stay as they are. Restart Cyberpunk "
               "to load the new client."),
            Tone::Trouble);
    m_player = std::make_unique<Player>(
        m_hub, m_setup, [this](const Value& state) { publish(Side::Client, "open77:weather:updated", {state}); });
}

void Host::setUpPlayer(Player::Setup setup) {
    const Player::Setup old = std::exchange(m_setup, setup);
    if (old.hasNatives != setup.hasNatives) {
        std::vector<Worker*> clients = m_workers;
        std::erase_if(clients, [](const Worker* each) { return each->side() != Side::Client; });
        for (Worker* client : clients) retire(client);
        for (const Worker* client : clients) launch(m_resources.at(client->resource()), Side::Client);
        seatPlayer();
    } else if (m_player && old.bucket != setup.bucket) {
        m_player->move(setup.bucket);
    }
    emit changed();
}

void Host::send(Worker& worker, Message message) {
    message.now = now();
    worker.send(message);
}

void Host::publish(Side side, const std::string& event, const Values& values, const Worker* except) {
    for (Worker* worker : m_workers)
        if (worker->side() == side && worker != except) send(*worker, {Kind::Event, 0, event, values, m_causes});
}

void Host::runDue() {
    if (m_player) m_player->runDue();
    for (Worker* worker : m_workers)
        if (worker->due() && *worker->due() <= now()) send(*worker, {Kind::Wake});
    schedule();
}

void Host::schedule() {
    Milliseconds due = m_player ? m_player->nextDue() - m_started : Milliseconds::max();
    for (const Worker* worker : m_workers) due = std::min(due, worker->due().value_or(due));
    const auto sleep =
        std::chrono::ceil<std::chrono::milliseconds>(std::clamp(due - now(), shortestSleep, longestSleep));
    // A busy neighbour must not keep putting the timer off.
    if (!m_timer.isActive() || sleep < m_timer.remainingTimeAsDuration()) m_timer.start(sleep);
}

void Host::hear(Worker& worker, const Message& message) {
    const QScopedValueRollback causes(m_causes, message.causes);
    const auto answer = [&](Values values) { send(worker, {Kind::Answer, message.id, {}, std::move(values)}); };
    switch (message.kind) {
    case Kind::Trigger: return answer(trigger(worker, message));
    case Kind::Environment: return answer(callEnvironment(worker, message));
    case Kind::AddCommand: return answer(addCommand(worker, message));
    case Kind::Call:
    case Kind::CallNow: return callExport(worker, message);
    case Kind::Return: return finishInvocation(message.id, message.values);
    case Kind::Print:
        m_commands.hear(message.id, linesOf(fromUtf8(message.name)));
        return say(worker.resource(), worker.side(), fromUtf8(message.name));
    case Kind::Dropped:
        return say(worker.resource(), worker.side(), tr("It prints too much, so lines are left out."), Tone::Trouble);
    case Kind::Done:
        m_commands.finish(message.id);
        schedule();
        if (message.id != 0) emit changed();
        return;
    default: return;
    }
}

Values Host::trigger(Worker& worker, const Message& message) {
    if (message.name == nameOf(authority::Event::EnvironmentChanged)) return {false, "reserved_event"};
    publish(worker.side(), message.name, message.values, &worker);
    if (worker.side() == Side::Server && authority::isLegacyEvent(message.name))
        m_hub.triggerLegacyEvent(callerOf(worker), message.name, argumentsOf(message.values));
    return {true};
}

Values Host::callEnvironment(const Worker& worker, const Message& message) {
    if (!m_resources.at(worker.resource()).mayUseEnvironment) return refusal("permission_denied:world.environment");
    if (worker.side() == Side::Client) return m_player->callNative(message.name, message.values);
    return callAuthority(worker, message.name, message.values);
}

Values Host::callAuthority(const Worker& worker, std::string_view name, const Values& values) {
    const auto verb = authority::verbNamed(name);
    if (!verb) return refusal("unknown_export");
    const authority::Answer answer = m_hub.call(callerOf(worker), {*verb, argumentsOf(values)});
    return answer ? Values{tableOf(*answer)} : refusal(answer.error());
}

void Host::callExport(Worker& worker, const Message& message) {
    const bool blocks = message.kind == Kind::CallNow;
    const std::string* name = message.values.empty() ? nullptr : message.values.front().as<std::string>();
    Worker* callee = workerOf(message.name, worker.side());
    const bool isWeather = message.name == weatherResource;
    if (!name || (isWeather ? !m_hub.authority().isRunning() : !callee)) {
        const char* reason = isWeather ? authority::refusal::unavailable : "resource_not_running";
        return send(worker, {Kind::Answer, message.id, {}, refusal(reason)});
    }
    if (!blocks) send(worker, {Kind::Answer, message.id});
    const Values arguments(message.values.begin() + 1, message.values.end());
    const std::int64_t id = ++m_lastId;
    m_invocations[id] = {callee, &worker, message.id, blocks ? Kind::Answer : Kind::Settle};
    if (isWeather)
        finishInvocation(id, callWeatherExport(worker, *name, arguments));
    else
        send(*callee, {blocks ? Kind::InvokeNow : Kind::Invoke, id, *name, arguments, m_causes});
}

Values Host::callWeatherExport(const Worker& worker, const std::string& name, const Values& values) {
    if (worker.side() == Side::Client) return m_player->callExport(name).value_or(refusal("unknown_export"));
    constexpr std::string_view prefix = "environment.";
    return callAuthority(worker, name.starts_with(prefix) ? name.substr(prefix.size()) : "", values);
}

void Host::finishInvocation(std::int64_t id, const Values& results) {
    const auto node = m_invocations.extract(id);
    if (node && node.mapped().caller)
        send(*node.mapped().caller, {node.mapped().answerKind, node.mapped().question, {}, results});
}

Values Host::addCommand(Worker& worker, const Message& message) {
    const bool* restricted = message.values.empty() ? nullptr : message.values.front().as<bool>();
    const auto added = m_commands.add(worker, message.name, !restricted || *restricted);
    if (added) return {true};
    say(worker.resource(), worker.side(),
        tr("Cannot add the command “%1”: %2").arg(fromUtf8(message.name).left(64), added.error()), Tone::Trouble);
    return {false, added.error()};
}

} // namespace welkin::scripting
