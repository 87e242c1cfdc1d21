#pragma once

#include "model/open77/authority/Client.h"
#include "netsync/resources/protocol/Value.h"
#include "netsync/server/Hub.h"

namespace welkin::scripting {

/// The simulated player that client scripts run for: a game engine, and the weather client that drives it.
class Player : private net::Subscriber {
public:
    struct Setup {
        authority::Bucket bucket = 0;
        bool hasNatives = true; ///< Without the native table, the weather client stays inert.
    };
    using OnUpdate = std::function<void(const Value& state)>;

    /// `updated` may not call the hub.
    Player(net::Hub& hub, Setup setup, OnUpdate updated);
    ~Player() override;

    void move(authority::Bucket bucket) { m_hub.move(m_id, bucket); }
    Instant nextDue() const { return m_client ? m_client->nextDue() : Instant::max(); }
    void runDue();

    /// The functions of the native `Open77.environment`.
    static std::vector<std::string> natives();
    Values callNative(const std::string& name, const Values& values);
    /// The client exports of `open77_weather`. Nothing if there is no such export.
    std::optional<Values> callExport(const std::string& name);

    const authority::SimulatedGame& engine() const { return m_engine; }

private:
    void deliver(const std::shared_ptr<const authority::Snapshot>& snapshot,
                 std::optional<authority::RequestId> request) override;
    void followAuthority();

    net::Hub& m_hub;
    bool m_hasNatives;
    OnUpdate m_updated;
    authority::SimulatedGame m_engine;
    authority::Config m_config;
    std::optional<authority::Client> m_client;
    authority::PlayerId m_id;
    QObject m_connections;
};

} // namespace welkin::scripting
