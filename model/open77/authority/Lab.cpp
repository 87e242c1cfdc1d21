#include "model/open77/authority/Lab.h"

#include "model/open77/authority/Client.h"
#include "model/weather/Calendar.h"

#include <queue>

#include <algorithm>
#include <deque>

namespace welkin::authority {
namespace {

constexpr Milliseconds sampleInterval{500};

/// A discrete-event simulation. Each pass of the server, each packet and each timer of a client is an appointment, and
/// the clock jumps from one to the next. Appointments of one time keep the order in which they were made.
class Laboratory : Observer {
public:
    explicit Laboratory(const LabPlan& plan)
        : m_plan(plan), m_jitter(seededRandom(~plan.seed)),
          m_authority(plan.config, clock(), seededRandom(plan.seed), *this) {
        Saved start{plan.scopes.empty() ? m_authority.snapshots() : plan.scopes};
        for (Snapshot& scope : start.scopes) {
            scope.rate = plan.rate.value_or(scope.rate);
            scope.frozen = scope.frozen && !plan.rate;
        }
        m_authority.resume(start);
        for (const Snapshot& scope : m_authority.snapshots()) m_truth[scope.bucket] = {scope, m_now};
        for (const LabPlayer& player : plan.players) add(player);
        passAgain();
    }

    std::vector<LabTrace> run(const std::function<bool()>& isCancelled) {
        for (std::size_t count = 0; m_agenda.top().time <= Instant(m_plan.length); ++count) {
            if (count % 4096 == 0 && isCancelled && isCancelled()) return {};
            const Appointment next = m_agenda.top();
            m_agenda.pop();
            m_now = next.time;
            next.action();
        }
        std::vector<LabTrace> traces;
        traces.reserve(m_machines.size());
        for (Machine& machine : m_machines) traces.push_back(std::move(machine.trace));
        return traces;
    }

private:
    struct Appointment {
        Instant time;
        std::uint64_t order;
        std::function<void()> action;

        bool operator<(const Appointment& other) const {
            return std::pair(time, order) > std::pair(other.time, other.order);
        }
    };

    /// A player's game, and their client once they have joined.
    struct Machine : SimulatedGame {
        Machine(Laboratory& lab, const LabPlayer& player, PlayerId id)
            : SimulatedGame(lab.clock(), {}), lab(lab), player(player), id(id) {}

        bool setTime(ClockFace time) override {
            lab.sample(*this);
            SimulatedGame::setTime(time);
            trace.jumps.emplace_back(lab.m_now.time_since_epoch());
            lab.sample(*this);
            return true;
        }

        Laboratory& lab;
        const LabPlayer& player;
        PlayerId id;
        Bucket bucket = 0;
        std::optional<Client> client;
        Instant lastUp;
        Instant lastDown;
        Instant nextSample;
        LabTrace trace;
    };

    Clock clock() {
        return [this] { return m_now; };
    }

    void at(Instant time, std::function<void()> action) { m_agenda.push({time, ++m_order, std::move(action)}); }

    void carry(const Machine& machine, Instant& lastArrival, std::function<void()> arrive) {
        lastArrival = std::max(lastArrival, m_now + machine.player.latency + machine.player.jitter * m_jitter());
        at(lastArrival, std::move(arrive));
    }

    void passAgain() {
        at(m_authority.nextDue(), [this] {
            m_authority.runDue();
            passAgain();
        });
    }

    void add(const LabPlayer& player) {
        Machine& machine = m_machines.emplace_back(*this, player, std::ssize(m_machines));
        machine.bucket = m_plan.firstBucket;
        for (const LabPlayer::Move& move : player.moves)
            at(Instant(move.at), [this, &machine, &move] {
                machine.bucket = move.bucket;
                m_authority.move(machine.id, machine.bucket);
            });
        at(Instant(player.joins), [this, &machine] { join(machine); });
        if (player.save)
            at(Instant(player.joins + LabPlayer::inMenu), [&machine] { machine.loadSave(*machine.player.save); });
    }

    void join(Machine& machine) {
        machine.loadSave(trueTime(machine));
        machine.trace.samples.reserve(static_cast<std::size_t>(m_plan.length / sampleInterval * 1.1));
        m_authority.join(machine.id, machine.bucket);
        machine.client.emplace(m_plan.config, clock(), machine, [this, &machine](RequestId id) {
            carry(machine, machine.lastUp,
                  [this, &machine, id] { m_authority.request(machine.id, static_cast<double>(id)); });
        });
        machine.client->start();
        wake(machine);
    }

    void wake(Machine& machine) {
        machine.client->runDue();
        if (m_now >= machine.nextSample) sample(machine);
        at(machine.client->nextDue(), [this, &machine] { wake(machine); });
    }

    Seconds trueTime(const Machine& machine) const {
        return m_truth.at(m_authority.scopeOf(machine.bucket)).timeOfDayAt(m_now);
    }

    void sample(Machine& machine) const {
        const Seconds error = shortWay(trueTime(machine), machine.timeOfDay());
        machine.trace.samples.push_back(
            {static_cast<float>(Seconds(m_now.time_since_epoch()).count()), static_cast<float>(error.count())});
        machine.nextSample = m_now + sampleInterval * 0.99;
    }

    void broadcast(const Snapshot& snapshot) override {
        std::vector<PlayerId> joined;
        for (const Machine& machine : m_machines)
            if (machine.client) joined.push_back(machine.id);
        send(joined, snapshot, {});
    }

    void send(std::span<const PlayerId> players, const Snapshot& snapshot, std::optional<RequestId> request) override {
        const auto packet = std::make_shared<const Snapshot>(snapshot);
        for (const PlayerId id : players) {
            Machine& machine = m_machines[id];
            carry(machine, machine.lastDown,
                  [&machine, packet, request] { machine.client->receive(*packet, request); });
        }
    }

    const LabPlan& m_plan;
    Instant m_now;
    Random m_jitter;
    std::uint64_t m_order = 0;
    std::priority_queue<Appointment> m_agenda;
    std::deque<Machine> m_machines;
    std::map<ScopeId, Anchored> m_truth;
    Authority m_authority;
};

} // namespace

std::vector<Snapshot> labScopesOf(const std::vector<Snapshot>& scopes, Seconds startupTime) {
    std::vector<Snapshot> clocks;
    clocks.reserve(scopes.size());
    for (const Snapshot& scope : scopes) {
        const Seconds lead = std::chrono::round<std::chrono::seconds>(scope.timeOfDay - scopes.front().timeOfDay);
        clocks.push_back({.bucket = scope.bucket,
                          .timeOfDay = wrappedToDay(startupTime + lead),
                          .rate = scope.rate,
                          .frozen = scope.frozen});
    }
    return clocks;
}

std::vector<LabTrace> runLab(const LabPlan& plan, const std::function<bool()>& isCancelled) {
    return Laboratory(plan).run(isCancelled);
}

std::optional<Seconds> usualJumpInterval(const std::vector<LabTrace>& traces) {
    std::vector<Seconds> gaps;
    for (const LabTrace& trace : traces)
        for (std::size_t index = 1; trace.jumps.size() > 2 && index < trace.jumps.size(); ++index)
            gaps.push_back(trace.jumps[index] - trace.jumps[index - 1]);
    if (gaps.empty()) return std::nullopt;
    std::ranges::nth_element(gaps, gaps.begin() + std::ssize(gaps) / 2);
    return gaps[gaps.size() / 2];
}

} // namespace welkin::authority
