#pragma once

#include "netsync/resources/host/Host.h"
#include "tests/support/ServerProcess.h"

#include <gmock/gmock.h>

namespace welkin::test {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Lines = std::vector<std::string>;

/// A host whose clock stands still until the test moves it.
class Hosting : public testing::Test {
protected:
    explicit Hosting(Milliseconds turnLimit = 1min) : host(hub, turnLimit, [this] { return now + clockCorrection; }) {
        QObject::connect(&hub, &net::Hub::logged, &host, [this](const net::LogEntry& entry) {
            if (entry.change || entry.text == "started") return;
            if (entry.text.startsWith("warning: ")) return warnings.push_back(entry.text.toStdString());
            Lines& kept = entry.text.startsWith(u"  at ") ? tracebacks : entry.isTrouble ? troubles : lines;
            kept.push_back(entry.text.toStdString());
            sources.push_back(entry.who.toStdString());
        });
    }

    void settle() {
        ASSERT_TRUE(comesTrue([this] { return host.isIdle(); }));
    }

    /// Gives what was printed meanwhile.
    Lines run(scripting::Resource resource) {
        host.run(std::move(resource));
        return printed();
    }
    Lines server(const std::string& code, const std::string& name = "mode", bool mayUseEnvironment = true) {
        return run({name, mayUseEnvironment, {{"server.lua", code}}, {}});
    }
    Lines client(const std::string& code, bool mayUseEnvironment = true) {
        return run({"hud", mayUseEnvironment, {}, {{"client.lua", code}}});
    }

    Lines printed() {
        settle();
        return std::exchange(lines, {});
    }

    Lines pass(Milliseconds time) {
        now += time;
        hub.runDue();
        host.runDue();
        return printed();
    }

    authority::CommandReply command(const std::string& line, const net::Caller& caller = net::Caller::console()) {
        std::optional<authority::CommandReply> reply;
        hub.command(caller, line, {}, [&](const authority::CommandReply& given) { reply = given; });
        EXPECT_TRUE(comesTrue([&] { return reply.has_value(); }));
        settle();
        return reply.value_or(authority::CommandReply());
    }

    authority::Answer state(authority::ScopeId scope = {}) {
        return hub.call(net::Caller::console(), authority::Call{authority::Verb::GetState, {}}.on(scope));
    }

    Instant now = std::chrono::sys_days(2027y / 6 / 1);
    Milliseconds clockCorrection{0};
    Lines lines;
    Lines warnings;
    Lines troubles;
    Lines tracebacks;
    Lines sources;
    net::Hub hub{{}, {}, 1, [this] { return now; }};
    scripting::Host host;
};

} // namespace welkin::test
