#include "netsync/resources/host/Host.h"

#include "model/base/text/Encoding.h"
#include "netsync/rcon/CompanionResource.h"
#include "netsync/resources/host/Environment.h"
#include "netsync/resources/host/Forecasts.h"
#include "netsync/resources/host/HostCommands.h"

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

} // namespace

Host::Host(net::Hub& hub, Milliseconds turnLimit, authority::Clock calendar)
    : m_hub(hub), m_turnLimit(turnLimit), m_calendar(std::move(calendar)), m_started(hub.authority().now()),
      m_supervisor(std::bind_front(&Host::makeWorker, this), hub.authority().isRunning()), m_commands(hub) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Host::runDue);
    connect(&hub, &net::Hub::raised, this, [this](authority::Event event, const authority::State& state) {
        if (m_supervisor.workers().empty()) return;
        const bool whole = event == authority::Event::EnvironmentChanged;
        publish(Side::Server, std::string(nameOf(event)),
                {whole ? tableOf(state) : tableOf(static_cast<const authority::Snapshot&>(state))});
    });
    connect(&hub, &net::Hub::changed, this, [this] { m_supervisor.setWeatherRunning(m_hub.authority().isRunning()); });
    connect(&m_supervisor, &Supervisor::said, this, &Host::say);
    connect(&m_supervisor, &Supervisor::switched, this, [this](const std::string& name, bool runs, const QString& how) {
        m_hub.record(runs ? net::HistoryKind::Start : net::HistoryKind::Stop, {},
                     QStringLiteral("Resource %1 %2").arg(fromUtf8(name), how));
    });
    connect(&m_supervisor, &Supervisor::failed, this, &Host::failed);
    connect(&m_supervisor, &Supervisor::retired, this, &Host::retire);
    connect(&m_supervisor, &Supervisor::changed, this, [this] {
        subscribePlayer();
        emit changed();
    });
    connect(this, &Host::changed, this, &Host::takeTurns, Qt::QueuedConnection);
    addHostCommands(hub, *this);
}

Host::~Host() {
    disconnect();
    m_supervisor.disconnect(this);
    for (Worker* worker : findChildren<Worker*>()) {
        worker->kill();
        m_commands.retire(*worker);
    }
    removeHostCommands(m_hub);
}

void Host::say(const std::string& resource, Side side, const QString& text, Tone tone) {
    const QString source = fromUtf8(resource) + (side == Side::Client ? ":client" : "");
    for (const QString& line : linesOf(text)) {
        if (tone == Tone::Trouble)
            m_hub.logTrouble(line, source);
        else
            m_hub.log(source, line);
    }
}

bool Host::isIdle() const {
    return !isLoading() && std::ranges::none_of(m_supervisor.workers(), &Worker::isBusy);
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

Worker* Host::makeWorker(const Resource& resource, Side side) {
    Launch launch{resource.name, side, resource.server, serverFunctions(), resource.serverExports, m_turnLimit};
    if (side == Side::Client) {
        launch.scripts = resource.client;
        launch.environment = m_setup.hasNatives ? Player::natives() : std::vector<std::string>();
        launch.exports = resource.clientExports;
    }
    const auto clock = [this] { return HostTime{now(), m_calendar().time_since_epoch()}; };
    auto* worker = new Worker(launch, resource.mayUseEnvironment, clock, this);
    worker->setLongestWait(m_longestWait);
    connect(worker, &Worker::said, this, [this, worker](const Message& message) { hear(*worker, message); });
    return worker;
}

void Host::retire(const Worker& worker) {
    publishQueuedEvents(worker);
    if (!hasClients()) m_player.reset();
    m_exportCalls.retire(worker);
    m_commands.retire(worker);
}

net::Caller Host::callerOf(const Worker& worker) const {
    return {
        .name = fromUtf8(worker.resource()), .isScript = true, .person = m_commands.personNumbered(m_causes.person)};
}

bool Host::hasClients() const {
    return std::ranges::count(m_supervisor.workers(), Side::Client, &Worker::side) > 0;
}

void Host::subscribePlayer() {
    if (m_player || !hasClients()) return;
    m_player = std::make_unique<Player>(
        m_hub, m_setup, [this](const Value& state) { publish(Side::Client, "open77:weather:updated", {state}); });
    if (!m_setup.hasNatives)
        say(weatherResource, Side::Client,
            tr("The game has no Open77.environment table, so time and weather stay as they are. Restart Cyberpunk "
               "to load the new client."),
            Tone::Trouble);
}

void Host::setUpPlayer(Player::Setup setup) {
    const Player::Setup old = std::exchange(m_setup, setup);
    if (old.hasNatives != setup.hasNatives) {
        m_supervisor.restartClients();
    } else if (m_player && old.bucket != setup.bucket) {
        m_player->move(setup.bucket);
    }
    emit changed();
}

void Host::publish(Side side, const std::string& event, const Values& values) {
    m_supervisor.publish(side, {Kind::Event, 0, event, values, m_causes});
}

void Host::publishAcross(const Worker& worker, const Message& event) {
    if (event.name == forecasts::requestEvent && !isRunning(rcon::companion_resource::name))
        publish(Side::Client, netEventPrefix + std::string(forecasts::answerEvent),
                {forecasts::stepsFor(m_hub, event.values)});
    publish(worker.side() == Side::Server ? Side::Client : Side::Server, netEventPrefix + event.name, event.values);
}

void Host::publishQueuedEvents(const Worker& worker) {
    const auto queue = m_queuedEvents.extract(&worker);
    if (!queue) return;
    for (const Message& event : queue.mapped()) {
        const QScopedValueRollback causes(m_causes, event.causes);
        publish(worker.side(), event.name, event.values);
        if (worker.side() == Side::Server && authority::isLegacyEvent(event.name))
            m_hub.triggerLegacyEvent(callerOf(worker), event.name, argumentsOf(event.values));
    }
}

void Host::runDue() {
    if (m_player) m_player->runDue();
    m_exportCalls.expire(now());
    for (Worker* worker : m_supervisor.workers())
        if (worker->due() && *worker->due() <= now()) worker->send({Kind::Wake});
    schedule();
}

void Host::schedule() {
    Milliseconds due = m_player ? m_player->nextDue() - m_started : Milliseconds::max();
    due = std::min(due, m_exportCalls.nextDeadline().value_or(due));
    for (const Worker* worker : m_supervisor.workers()) due = std::min(due, worker->due().value_or(due));
    const auto sleep =
        std::chrono::ceil<std::chrono::milliseconds>(std::clamp(due - now(), shortestSleep, longestSleep));
    // A busy neighbour must not keep putting the timer off.
    if (!m_timer.isActive() || sleep < m_timer.remainingTimeAsDuration()) m_timer.start(sleep);
}

void Host::hear(Worker& worker, const Message& message) {
    const QScopedValueRollback causes(m_causes, message.causes);
    const auto answer = [&](Values values) { worker.send({Kind::Answer, message.id, {}, std::move(values)}); };
    switch (message.kind) {
    case Kind::Environment: answer(callEnvironment(worker, message)); break;
    case Kind::Store: answer(m_storage.answer(worker.resource(), message.name, message.values)); break;
    case Kind::Status: answer(m_supervisor.statusOf(message.name)); break;
    case Kind::AddCommand: answer(addCommand(worker, message)); break;
    case Kind::Call:
    case Kind::CallNow: callExport(worker, message); break;
    case Kind::Return: m_exportCalls.finish(message.id, message.values); break;
    case Kind::Trigger: m_queuedEvents[&worker].push_back(message); break;
    case Kind::TriggerAcross: publishAcross(worker, message); break;
    case Kind::Keep: m_supervisor.keepState(worker, message.name); break;
    case Kind::Print:
        m_commands.hear(message.id, linesOf(fromUtf8(message.name)));
        say(worker.resource(), worker.side(), fromUtf8(message.name));
        break;
    case Kind::Dropped:
        say(worker.resource(), worker.side(), tr("It prints too much, so lines are left out."), Tone::Trouble);
        break;
    case Kind::Warning: say(worker.resource(), worker.side(), warningLine(warningOf(message)), Tone::Trouble); break;
    case Kind::Error: hearError(worker, message); break;
    case Kind::Done:
        if (message.id != nestedId) publishQueuedEvents(worker);
        m_commands.finish(message.id);
        schedule();
        if (message.id > 0) emit changed();
        return;
    default: return;
    }
}

void Host::hearError(const Worker& worker, const Message& message) {
    const Problem problem = problemAt(message.values, fromUtf8(message.name));
    m_commands.hearError(message.id, linesOf(problem.withPlace()));
    say(worker.resource(), worker.side(), tr("error: %1").arg(problem.withTraceback()), Tone::Trouble);
    emit failed(fromUtf8(worker.resource()), problem);
}

Values Host::callEnvironment(const Worker& worker, const Message& message) {
    if (!worker.mayUseEnvironment()) return refusal("permission_denied:world.environment");
    if (worker.side() == Side::Client) return m_player->callNative(message.name, message.values);
    const auto verb = authority::verbNamed(message.name);
    return verb ? callAuthority(worker, *verb, message.values) : Values();
}

Values Host::callAuthority(const Worker& worker, authority::Verb verb, const Values& values) {
    const authority::Answer answer = m_hub.call(callerOf(worker), {verb, argumentsOf(values)});
    return answer ? Values{tableOf(*answer)} : refusal(answer.error());
}

void Host::callExport(Worker& worker, const Message& message) {
    const std::string* name = ExportCalls::exportNamedIn(message);
    if (!name) {
        ExportCalls::refuse(worker, message, "invalid_export_name");
        return;
    }
    if (message.name == rcon::companion_resource::name && *name == forecasts::exportName &&
        worker.side() == Side::Server && !isRunning(message.name))
        return m_exportCalls.answer(worker, message, {forecasts::stepsFor(m_hub, ExportCalls::argumentsIn(message))});
    if (message.name != weatherResource || !m_hub.authority().isRunning()) {
        m_exportCalls.pass(worker, message, m_supervisor.workerOf(message.name, worker.side()), now());
        return;
    }
    if (auto results = callWeatherExport(worker, *name, ExportCalls::argumentsIn(message)))
        m_exportCalls.answer(worker, message, std::move(*results));
    else
        ExportCalls::refuse(worker, message, "export_not_found");
}

std::optional<Values> Host::callWeatherExport(const Worker& worker, const std::string& name, const Values& values) {
    if (worker.side() == Side::Client) return m_player->callExport(name);
    constexpr std::string_view prefix = "environment.";
    const auto verb = name.starts_with(prefix) ? authority::verbNamed(name.substr(prefix.size())) : std::nullopt;
    if (!verb) return std::nullopt;
    return callAuthority(worker, *verb, values);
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
