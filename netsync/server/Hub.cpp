#include "netsync/server/Hub.h"

#include "model/base/text/Ascii.h"
#include "netsync/history/History.h"
#include "netsync/server/Planner.h"

#include <QPointer>
#include <QRandomGenerator>

namespace welkin::net {

using namespace authority;

namespace {

bool mayRun(const Caller& caller, const CommandInfo& command) {
    return !command.restricted || grants(caller.permissions, permissionFor(command.name));
}

std::string denial(const CommandInfo& command) {
    return std::string(net::refusal::permissionDenied) + ':' + permissionFor(command.name);
}

/// Whoever may attach may read every scope.
bool isBeyondLimit(const Caller& caller, const Call& call) {
    return call.verb != Verb::GetState && !allows(caller.buckets, bucketOf(call.bucket()));
}

} // namespace

std::string denialOf(ScopeId scope) {
    return std::string(net::refusal::permissionDenied) + ':' + scopeName(scope);
}

Hub::Hub(Config config, PresetSkies looks, std::optional<std::uint64_t> seed, Clock clock)
    : m_authority(std::move(config), std::move(clock),
                  seededRandom(seed.value_or(QRandomGenerator::system()->generate64())), *this),
      m_looks(std::move(looks)), m_history(new History(this)),
      m_planner(new Planner(*this, seededRandom(seed.value_or(QRandomGenerator::system()->generate64()) + 1))) {
    m_looks.merge(builtInLooks(m_authority.config().presets));
    connect(m_history, &History::failed, this, [this](const QString& why) { logTrouble(why); });
    m_keeping.setSingleShot(true);
    connect(&m_keeping, &QTimer::timeout, this, &Hub::keep);
    m_scheduler.setSingleShot(true);
    m_scheduler.setTimerType(Qt::PreciseTimer);
    connect(&m_scheduler, &QTimer::timeout, this, &Hub::runDue);
    for (const bool running : {false, true}) {
        addCommand({running ? startCommand : stopCommand, "", true},
                   [this, running](const Caller& caller, const std::string&, const Link::OnReply& reply) {
                       setRunning(running, caller);
                       reply({true, running ? "weather: running" : "weather: stopped"});
                   });
    }
    noteBoot();
    runDue();
}

Catalogue Hub::catalogue() const {
    Catalogue catalogue{m_authority.config().presets, m_looks};
    catalogue.commands.insert(catalogue.commands.end(), plan::commands().begin(), plan::commands().end());
    for (const auto& each : m_commands) catalogue.commands.push_back(each.second.info);
    return catalogue;
}

void Hub::reload(Config config, PresetSkies looks) {
    const bool isNewProtocol = config.protocol != m_authority.config().protocol;
    m_looks = std::move(looks);
    m_looks.merge(builtInLooks(config.presets));
    act({}, [&] {
        m_authority.reload(std::move(config));
        if (isNewProtocol) noteBoot();
        m_hasChanged = true;
    });
    emit catalogueChanged();
    m_planner->checkPresets();
    runDue();
}

void Hub::resume(const Saved& saved, const QString& file) {
    act({}, [&] {
        m_muted = true;
        m_authority.resumeWithSettings(saved, file.toStdString());
        m_muted = false;
        noteBoot();
    });
}

void Hub::setRunning(bool running, const Caller& caller) {
    if (running == m_authority.isRunning()) return;
    act(caller, [&] {
        if (running)
            m_authority.restart();
        else
            m_authority.stop();
        noteBoot();
    });
    const QString text = running ? tr("The authority has started afresh") : tr("The authority has stopped");
    record(running ? HistoryKind::Start : HistoryKind::Stop, caller, text);
    log(caller.name, text);
    m_planner->startAfresh();
}

void Hub::runDue() {
    act({QString::fromLatin1(actors::scheduler)}, [this] { m_authority.runDue(); });
    const Milliseconds wait = std::clamp<Milliseconds>(m_authority.nextDue() - m_authority.now(), {}, Seconds(3600));
    m_scheduler.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
}

Answer Hub::call(const Caller& caller, const Call& call) {
    if (!mayRun(caller, commandFor(call))) return refuseCall(caller, call, denial(commandFor(call)));
    if (isBeyondLimit(caller, call)) return refuseCall(caller, call, denialOf(bucketOf(call.bucket())));
    Answer answer;
    act(caller, [&] { answer = m_authority.call(call); });
    return answer ? answer : refuseCall(caller, call, answer.error());
}

void Hub::command(const Caller& caller, const std::string& line, ScopeId scope, const Link::OnReply& reply) {
    const auto replyWhenKept = [hub = QPointer(this), reply, caller, line, scope](const CommandReply& result) {
        if (!hub) return;
        if (!result.ok) hub->recordRefusedCommand(caller, line, scope, result.text);
        hub->whenKept([reply, result](bool kept) {
            reply(kept || !result.ok ? result : CommandReply{false, net::refusal::notSaved});
        });
    };
    if (plan::isPlanCommand(line)) {
        replyWhenKept(m_planner->command(caller, line, scope));
        return;
    }
    if (const auto own = runOwnCommand(caller, line, scope)) {
        replyWhenKept(*own);
        return;
    }
    const std::vector<std::string_view> words = wordsOf(line);
    const auto added = words.empty() || !caller.isKnown ? m_commands.end() : m_commands.find(ascii::lowered(words[0]));
    if (added == m_commands.end()) {
        replyWhenKept({false, net::refusal::unknownCommand});
        return;
    }
    if (!mayRun(caller, added->second.info)) {
        replyWhenKept({false, denial(added->second.info)});
        return;
    }
    if (scope) {
        replyWhenKept({false, "command_takes_no_bucket"});
        return;
    }
    // There is no telling which scopes it changes.
    if (caller.buckets && added->second.info.restricted) {
        replyWhenKept({false, denialOf({})});
        return;
    }
    const Handler handler = added->second.handler; // It may remove itself.
    handler(caller, line, replyWhenKept);
}

std::optional<CommandReply> Hub::runOwnCommand(const Caller& caller, const std::string& line, ScopeId scope) {
    const CommandInfo* command = weatherCommandIn(line);
    if (!command) return std::nullopt;
    if (!mayRun(caller, *command)) return CommandReply{false, denial(*command)};
    if (const auto call = callOfCommand(line, scope); call && isBeyondLimit(caller, *call))
        return CommandReply{false, denialOf(bucketOf(call->bucket()))};
    std::optional<CommandReply> reply;
    act(caller, [&] { reply = runCommand(m_authority, line, scope); });
    return reply;
}

void Hub::triggerLegacyEvent(const Caller& caller, std::string_view event, const Arguments& arguments) {
    act(caller, [&] {
        const auto problem = authority::triggerLegacyEvent(m_authority, event, arguments);
        if (!problem) return;
        print(*problem);
        record(HistoryKind::Refusal, caller, QString::fromStdString(*problem), MaybeScope(ScopeId()));
    });
}

bool Hub::addCommand(CommandInfo command, Handler handler) {
    if (weatherCommandIn(command.name) || plan::isPlanCommand(command.name) || m_commands.contains(command.name))
        return false;
    const std::string name = command.name;
    m_commands[name] = {std::move(command), std::move(handler)};
    emit catalogueChanged();
    return true;
}

void Hub::removeCommand(const std::string& name) {
    if (m_commands.erase(name) > 0) emit catalogueChanged();
}

PlayerId Hub::join(Subscriber& subscriber, Bucket bucket) {
    const PlayerId player = ++m_lastPlayer;
    m_subscribers[player] = &subscriber;
    m_authority.join(player, bucket);
    emit playersChanged();
    return player;
}

void Hub::move(PlayerId player, Bucket bucket) {
    m_authority.move(player, bucket);
    emit playersChanged();
}

void Hub::request(PlayerId player, const Value& id) {
    if (!m_subscribers.contains(player)) return;
    act({}, [&] {
        m_muted = m_subscribers[player]->isRemote();
        m_authority.request(player, id);
        m_muted = false;
    });
}

void Hub::leave(PlayerId player) {
    m_subscribers.erase(player);
    m_authority.leave(player);
    emit playersChanged();
}

void Hub::keepSoon() {
    if (m_keep && !m_keeping.isActive()) m_keeping.start(0);
}

void Hub::whenKept(std::function<void(bool)> then) {
    if (m_keeping.isActive())
        m_waiting.push_back(std::move(then));
    else
        then(true);
}

void Hub::keep() {
    // The history comes first, so that no change outlives a kill without its entry.
    const bool isRecorded = m_history->write();
    const bool kept = m_keep && m_keep(m_authority.save()) && isRecorded;
    for (const auto& then : std::exchange(m_waiting, {})) then(kept);
}

void Hub::log(const QString& who, const QString& text) {
    act({who}, [&] { m_entries.push_back({.who = who, .text = text}); });
}

void Hub::logTrouble(const QString& text, const QString& who) {
    act({who}, [&] { m_entries.push_back({.who = who, .text = text, .isTrouble = true}); });
}

void Hub::broadcast(const Snapshot& snapshot) {
    const auto shared = std::make_shared<const Snapshot>(snapshot);
    for (const auto& each : m_subscribers) each.second->deliver(shared, std::nullopt);
}

void Hub::send(std::span<const PlayerId> players, const Snapshot& snapshot, std::optional<RequestId> request) {
    const auto shared = std::make_shared<const Snapshot>(snapshot);
    // Both are in ascending order, and a scope's players are mostly neighbours.
    auto subscriber = m_subscribers.begin();
    for (const PlayerId player : players) {
        if (subscriber == m_subscribers.end() || subscriber->first != player) subscriber = m_subscribers.find(player);
        (subscriber++)->second->deliver(shared, request);
    }
}

void Hub::raise(Event event, const State& state) {
    if (m_muted) return;
    m_events.emplace_back(event, state);
    if (event == Event::EnvironmentChanged) noteChange(state);
}

void Hub::print(const std::string& line) {
    m_entries.push_back({.text = QString::fromStdString(line)});
}

// Whoever hears of an action may act in turn. What that brings is queued, and only the outermost call tells it, so
// that everyone hears of everything in the order in which it happened.
void Hub::act(const Caller& actor, const std::function<void()>& action) {
    const Caller* outer = std::exchange(m_actor, &actor);
    action();
    m_actor = outer;
    if (m_hasChanged) keepSoon();
    if (m_telling) return;
    m_telling = true;
    while (m_hasChanged || !m_entries.empty() || !m_events.empty()) {
        const bool hasChanged = std::exchange(m_hasChanged, false);
        if (hasChanged) emit changed();
        for (const LogEntry& entry : std::exchange(m_entries, {})) emit logged(entry);
        for (const auto& [event, state] : std::exchange(m_events, {})) emit raised(event, state);
    }
    m_telling = false;
}

void Hub::noteChange(const State& state) {
    const Instant now = m_authority.now();
    ScopeChange change{.after = state, .time = now};
    auto before = m_before.find(state.bucket);
    if (m_before.size() > state.buckets.size() + 1) {
        change.after.reset();
        before = std::ranges::find_if(m_before, [&](const auto& each) {
            return each.first && !std::ranges::binary_search(state.buckets, *each.first);
        });
    }
    if (before != m_before.end()) change.before = before->second.at(now);
    if (!change.after) m_before.erase(before);
    m_before.insert_or_assign(state.bucket, Anchored{state, now});
    m_entries.push_back({.who = m_actor->title(), .text = describe(change), .change = change, .key = m_actor->key});
    m_planner->notice(state, !change.before);
    recordChange(change);
    m_hasChanged = true;
}

/// A boot tells nobody by itself, and watchers should not wait for the first heartbeat.
void Hub::noteBoot() {
    m_before.clear();
    for (const Snapshot& scope : m_authority.snapshots()) m_before[scope.bucket] = {scope, m_authority.now()};
    m_hasChanged = true;
    if (!m_authority.isRunning()) return;
    for (const auto& [player, subscriber] : m_subscribers) {
        const Snapshot snapshot = m_authority.snapshotFor(*m_authority.bucketOfPlayer(player), "heartbeat");
        subscriber->deliver(std::make_shared<const Snapshot>(snapshot), std::nullopt);
    }
}

} // namespace welkin::net
