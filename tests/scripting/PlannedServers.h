#pragma once

#include "netsync/rcon/RconLink.h"
#include "netsync/server/Planner.h"
#include "netsync/server/StateFile.h"
#include "netsync/server/WireServer.h"
#include "netsync/wire/WireLink.h"
#include "tests/standin/StandIn.h"
#include "tests/support/Folder.h"
#include "tests/support/ServerProcess.h"

#include <gmock/gmock.h>

namespace welkin::test {

/// A server with a plan, on clocks that stand still until the test moves them. Its default scope begins pinned.
class PlannedServer {
public:
    virtual ~PlannedServer() = default;

    virtual net::Hub& hub() = 0;
    virtual scripting::Host& host() = 0;
    /// That of an admin named ops.
    virtual net::Link& link() = 0;
    /// Stops it now, and starts it then.
    virtual void restartAt(Instant time) = 0;

    void passTo(Instant time) {
        now = time;
        hub().planner().runDue();
        host().runDue();
        settle();
        hub().runDue();
        settle();
    }
    void pass(Milliseconds time) { passTo(now + time); }

    void settle() {
        bool isKept = false;
        hub().whenKept([&](bool) { isKept = true; });
        EXPECT_TRUE(comesTrue([&] { return isKept && host().isIdle(); }));
    }

    /// A Friday, at 13:00 in Warsaw.
    Instant now = std::chrono::sys_days(std::chrono::year(2027) / 1 / 1) + std::chrono::hours(12);

protected:
    authority::Clock clock() {
        return [this] { return now; };
    }
    static authority::Config config() { return {.randomWeather = false}; }
};

class OwnPlannedServer : public PlannedServer {
public:
    OwnPlannedServer() { start(); }

    net::Hub& hub() override { return m_running->hub; }
    scripting::Host& host() override { return m_running->host; }
    net::Link& link() override {
        if (!m_running->link) m_running->link = linkAs(m_ops);
        return *m_running->link;
    }
    void restartAt(Instant time) override {
        m_running.reset();
        now = time;
        start();
    }

    net::StateFile& file() { return *m_running->file; }
    net::WireServer& wire() { return *m_running->wire; }
    std::unique_ptr<net::Link> linkAs(std::optional<net::Identity> identity, bool follows = false) {
        auto link =
            std::make_unique<net::WireLink>(net::WireLink::Setup{wire().url(), std::move(identity), {}, follows});
        link->open();
        EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
        return link;
    }

    Folder folder;

private:
    struct Running {
        explicit Running(const authority::Clock& clock)
            : hub(config(), {}, 1, clock), host(hub, std::chrono::minutes(1), clock) {}

        net::Hub hub;
        scripting::Host host;
        std::unique_ptr<net::StateFile> file;
        std::unique_ptr<net::WireServer> wire;
        std::unique_ptr<net::Link> link;
    };

    void start() {
        m_running = std::make_unique<Running>(clock());
        hub().planner().setCalendar(clock());
        const auto computer = [this] { return net::ComputerTime{now, now.time_since_epoch(), "boot"}; };
        m_running->file = std::move(net::StateFile::open(hub(), folder.path("state.json"), {}, computer).value());
        m_running->wire = std::move(net::WireServer::listen(hub(), {}).value());
        net::Acl acl;
        acl.add(m_ops.publicKey(), {"ops", {"command.weather.*"}});
        wire().setAcl(acl);
    }

    net::Identity m_ops = net::Identity::generate();
    std::unique_ptr<Running> m_running;
};

class Open77PlannedServer : public PlannedServer {
public:
    net::Hub& hub() override { return standIn.hub(); }
    scripting::Host& host() override { return standIn.host(); }
    net::Link& link() override {
        if (!m_link) m_link = linkThat(false);
        return *m_link;
    }
    void restartAt(Instant time) override {
        host().stop(rcon::companion_resource::name);
        settle();
        hub().setRunning(false, net::Caller::console());
        now = time;
        hub().setRunning(true, net::Caller::console());
        host().start(rcon::companion_resource::name);
        settle();
    }

    std::unique_ptr<net::Link> linkThat(bool follows) const {
        using namespace std::chrono_literals;
        const rcon::Timing timing{.server = 1min, .answer = 1min, .resource = 1min, .quiet = 30ms, .poll = 1h};
        const QUrl url(standIn.url().replace("//", "//ops@"));
        std::unique_ptr<net::Link> link = std::move(rcon::makeLink({.url = url, .follows = follows}, timing).value());
        link->open();
        link->givePassword(StandIn::password);
        EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
        return link;
    }

    StandIn standIn{{.requestsPerSecond = 5000, .config = config(), .clock = clock(), .calendar = clock()}};

private:
    std::unique_ptr<net::Link> m_link;
};

} // namespace welkin::test
