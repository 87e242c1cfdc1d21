#pragma once

#include "model/open77/authority/Authority.h"
#include "model/open77/authority/PlayerGame.h"

namespace welkin::authority {

enum class Verdict { Accepted, Invalid, Stale };

/// Whether every figure lies within the protocol's bounds.
bool isValid(const Snapshot& snapshot);
/// Whether `offered` is older than `held`, within one scope.
bool isStale(const Snapshot& offered, const Snapshot& held);
/// As it reads on arrival, `latency` after it left. The next draw is left as it was sent.
Snapshot compensated(const Snapshot& snapshot, Milliseconds latency);

/// What a client predicts.
struct ClientState : Snapshot {
    Milliseconds latencyCompensation{0};
};

/// One player's half of the protocol: it follows the snapshots, and keeps the engine in step with them.
class Client {
public:
    using SendRequest = std::function<void(RequestId)>;

    Client(Config config, Clock clock, PlayerGame& engine, SendRequest sendRequest);

    void start();
    void stop();
    /// A new connection may lead to another process, whose epoch cannot be compared with the last one's.

    /// An accepted snapshot is what raises `open77:weather:updated`.
    Verdict receive(const Snapshot& snapshot, std::optional<RequestId> request = {});
    void requestSync();
    bool isReady() const { return m_held.has_value(); }
    std::optional<ClientState> state() const;
    /// The time of day in `state`, which must be ready.
    Seconds predictedTime() const { return m_held->timeOfDayAt(m_clock()); }

    Instant nextDue() const { return std::min({m_applying.next(), m_syncing.next(), m_enforcing.next()}); }
    void runDue();

private:
    Milliseconds latencyOf(std::optional<RequestId> request);
    void applyTime();
    void submitWeather();
    void enforce();

    Config m_config;
    Clock m_clock;
    PlayerGame& m_engine;
    SendRequest m_sendRequest;
    Beat m_applying;
    Beat m_syncing;
    Beat m_enforcing;
    RequestId m_lastRequest = 0;
    std::map<RequestId, Instant> m_pending;
    std::optional<Anchored> m_held;
    Milliseconds m_latency{0};

    std::optional<Seconds> m_settled; ///< The second last written, or found within the tolerance.
    bool m_mayRewind = false;
    bool m_owesWeather = false;
};

} // namespace welkin::authority
