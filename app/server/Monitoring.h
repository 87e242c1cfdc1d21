#pragma once

#include "netsync/server/WireServer.h"

namespace welkin::server {

/// What is wrong with each part that the server needs.
struct Health {
    bool settingsAreBroken = false;
    bool aclIsBroken = false;
    bool stateIsUnwritable = false;
    bool aResourceIsDead = false;
};

/// The pages of `--metrics`. They are English, and name no person and no path.
class Monitoring : public QObject {
public:
    struct Page {
        int status;
        std::string type;
        std::string text;
    };

    Monitoring(net::Hub& hub, const net::WireServer& server, std::function<Health()> health);

    Page health() const;
    /// In Prometheus' text format.
    Page metrics() const;

private:
    const net::Hub& m_hub;
    const net::WireServer& m_server;
    std::function<Health()> m_health;
    Instant m_startedAt = std::chrono::system_clock::now();
    std::int64_t m_changes = 0;
    std::int64_t m_troubles = 0;
};

} // namespace welkin::server
