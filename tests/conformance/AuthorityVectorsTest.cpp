#include "model/open77/authority/Commands.h"
#include "model/open77/authority/SnapshotJson.h"
#include "tests/conformance/Vectors.h"

namespace welkin::test {
namespace {

using namespace authority;

const Instant traceStart(Milliseconds(1.8e12));

/// Compares with a recorded value, which may be a range, a choice or the label of an epoch.
class TraceMatcher {
public:
    void expect(const Json& wanted, const Json& got, const std::string& path) {
        if (wanted.contains("oneOf")) {
            EXPECT_GT(std::ranges::count(wanted["oneOf"], got), 0) << path << ": " << got;
        } else if (wanted.contains("min")) {
            EXPECT_TRUE(got.is_number() && got >= wanted["min"] && got <= wanted["max"]) << path << ": " << got;
        } else if (wanted.is_structured()) {
            ASSERT_TRUE(got.type() == wanted.type() && got.size() == wanted.size()) << path << wanted << '\n' << got;
            for (const auto& [key, value] : wanted.items())
                expect(value, got.is_array() ? got[std::stoul(key)] : got.value(key, Json()),
                       std::string(path).append("/").append(key));
        } else if (path.ends_with("authorityEpoch") && wanted.is_string()) {
            EXPECT_EQ(m_epochs.emplace(wanted, got).first->second, got) << path;
            EXPECT_TRUE(wanted != "E2" || got > m_epochs["E1"]) << path;
        } else if (wanted.is_number() && got.is_number()) {
            const Seconds wantedTime(wanted.get<double>());
            const Seconds gotTime(got.get<double>());
            const Seconds error = path.ends_with("secondsOfDay") ? shortWay(wantedTime, gotTime) : gotTime - wantedTime;
            EXPECT_NEAR(error.count(), 0, path.ends_with("Ms") ? 1 : 0.001) << path << ": " << got;
        } else {
            EXPECT_EQ(got, wanted) << path;
        }
    }

private:
    std::map<std::string, Json> m_epochs;
};

Config changedConfig(Config config, const Json& changes) {
    for (const auto& [key, value] : changes.items()) {
        if (key == "startupTime")
            config.startupTime = ClockFace{value["hour"], value["minute"], value["second"]}.timeOfDay();
        else if (key == "initialWeatherDurationSeconds")
            config.initialWeatherDuration = Seconds(value.get<double>());
        else if (key == "heartbeatIntervalMs")
            config.heartbeatInterval = Milliseconds(value.get<double>());
    }
    config.protocol = changes.value("protocol", config.protocol);
    config.timeScale = changes.value("timeScale", config.timeScale);
    config.timeFrozen = changes.value("timeFrozen", config.timeFrozen);
    config.initialWeather = changes.value("initialWeather", config.initialWeather);
    config.randomWeather = changes.value("randomWeather", config.randomWeather);
    config.weatherPriority = changes.value("weatherPriority", config.weatherPriority);
    return config;
}

class ServerTrace : Observer {
public:
    ServerTrace(const Json& scenario, std::uint64_t seed)
        : m_authority(
              changedConfig({}, scenario.value("config", Json::object())), [this] { return m_now; }, seededRandom(seed),
              *this) {}

    Json play(const Json& step) {
        m_seen = {{"sent", Json::array()}, {"events", Json::array()}};
        const Instant until = traceStart + Milliseconds(step["atMs"].get<double>());
        while (m_authority.nextDue() <= until) {
            m_now = m_authority.nextDue();
            m_authority.runDue();
        }
        m_now = until;
        perform(step["op"], step["args"], step.value("player", 0));
        return m_seen;
    }

private:
    void perform(const std::string& op, const Json& args, PlayerId player) {
        const Arguments arguments = argumentsFrom(args);
        if (const auto verb = verbNamed(op)) {
            const Answer answer = m_authority.call({*verb, arguments});
            m_seen[answer ? "result" : "refusal"] = answer ? stateJson(*answer) : Json(answer.error());
        }
        if (op == "command") command(args[0], player);
        if (op == "event")
            if (const auto line = triggerLegacyEvent(m_authority, args[0].get<std::string>(),
                                                     {arguments.begin() + 1, arguments.end()}))
                print(*line);
        if (op == "join") m_authority.join(player, args[0]);
        if (op == "join" && args.size() > 1) m_permissions[player] = args[1];
        if (op == "move") m_authority.move(player, args[0]);
        if (op == "leave") m_authority.leave(player);
        if (op == "request") m_authority.request(player, arguments.at(0));
        if (op == "restart") m_authority.restart();
        if (op == "reload")
            m_authority.reload(changedConfig(m_authority.config(), args.empty() ? Json::object() : args[0]));
    }

    void command(const std::string& line, PlayerId player) {
        const CommandInfo& info = *weatherCommandIn(line);
        if (player != 0 && info.restricted && !grants(m_permissions[player], permissionFor(info.name))) {
            m_seen["denied"] = true;
            return;
        }
        const CommandReply reply = runCommand(m_authority, line).value();
        print(reply.text);
        if (player != 0)
            m_seen["reply"] = {{"to", player}, {"raw", line}, {"accepted", reply.ok}, {"message", reply.text}};
    }

    void broadcast(const Snapshot& snapshot) override { send(std::array{PlayerId(-1)}, snapshot, {}); }

    void send(std::span<const PlayerId> players, const Snapshot& snapshot, std::optional<RequestId> request) override {
        for (const PlayerId player : players) {
            m_seen["sent"].push_back({{"to", player}, {"snapshot", snapshotJson(snapshot)}});
            if (request) m_seen["sent"].back()["requestId"] = *request;
        }
    }

    void raise(Event event, const State& state) override {
        m_seen["events"].push_back(
            {{"name", nameOf(event)}, {"scope", state.scope}, {"revision", state.revision}, {"reason", state.reason}});
    }

    void print(const std::string& line) override { m_seen["printed"].push_back(line); }

    Instant m_now = traceStart;
    Json m_seen;
    std::map<PlayerId, std::vector<std::string>> m_permissions;
    Authority m_authority;
};

class ClientTrace : SimulatedGame {
public:
    ClientTrace(const Json& scenario, Instant& now)
        : SimulatedGame([&now] { return now; }, Seconds(scenario["engineStartSeconds"].get<double>())), m_now(now),
          m_client(
              {}, [&now] { return now; }, *this, [this](RequestId id) { m_seen["requests"].push_back(id); }) {}

    Json play(const Json& step) {
        m_seen = {{"writes", Json::array()}};
        const Instant until = traceStart + Milliseconds(step["atMs"].get<double>());
        while (m_client.nextDue() <= until) {
            m_now = m_client.nextDue();
            m_client.runDue();
        }
        m_now = until;
        const std::string op = step["op"];
        const Json& args = step["args"];
        if (op == "start") m_client.start();
        if (op == "stop") m_client.stop();
        if (op == "requestSync") m_client.requestSync();
        if (op == "loadSave") loadSave(Seconds(args[0].get<double>()));
        if (op == "tamper") tamper(args[0]);
        if (op == "engineFlags") m_flags.update(args[0]);
        if (op == "snapshot") receive(args, step["expect"]["state"]);
        if (op == "getState") {
            m_seen["ready"] = m_client.isReady();
            m_seen["state"] = state();
            m_seen["engineSeconds"] = SimulatedGame::time()->timeOfDay().count();
            m_seen["enginePreset"] = preset().empty() ? Json() : Json(preset());
        }
        return m_seen;
    }

private:
    Json state() const { return m_client.isReady() ? clientStateJson(*m_client.state()) : Json(); }

    void receive(const Json& args, const Json& subset) {
        const std::optional<Snapshot> snapshot = snapshotFrom(args[0]);
        const auto request = args.size() > 1 ? std::optional(args[1].get<RequestId>()) : std::nullopt;
        const Verdict verdict = snapshot ? m_client.receive(*snapshot, request) : Verdict::Invalid;
        m_seen["accepted"] = verdict == Verdict::Accepted;
        if (verdict != Verdict::Accepted) m_seen["why"] = verdict == Verdict::Stale ? "stale" : "invalid";
        for (const auto& each : subset.items()) m_seen["state"][each.key()] = state()[each.key()];
    }

    bool record(const char* list, const char* call, const Json& args, bool ok = true) {
        m_seen[list].push_back({{"call", call}, {"args", args}});
        if (!ok) m_seen[list].back()["failed"] = true;
        return ok;
    }

    std::optional<ClockFace> time() const override {
        return m_flags["readable"] == true ? SimulatedGame::time() : std::nullopt;
    }

    bool setTime(ClockFace time) override {
        return record("writes", "setTime", {time.hour, time.minute, time.second}, m_flags["timeOk"]) &&
               SimulatedGame::setTime(time);
    }

    bool setWeather(const std::string& preset, Seconds transition, int priority) override {
        return record("writes", "setWeather", {preset, transition.count(), priority}, m_flags["weatherOk"]) &&
               SimulatedGame::setWeather(preset, transition, priority);
    }

    void setTimeFrozen(bool frozen) override { record("locks", "setTimeFrozen", Json::array({frozen})); }

    void setWeatherFrozen(bool frozen) override {
        record("locks", "setWeatherFrozen", Json::array({frozen}));
        SimulatedGame::setWeatherFrozen(frozen);
    }

    Instant& m_now;
    Json m_seen;
    Json m_flags{{"readable", true}, {"timeOk", true}, {"weatherOk", true}};
    Client m_client;
};

/// The scenarios that record a fault are left out: tests/model/open77 has the right behaviour of each.
template <typename Trace>
void expectTrace(const Json& scenario, Trace& trace) {
    if (scenario.contains("fault")) return;
    TraceMatcher matcher;
    for (const Json& step : scenario["steps"]) matcher.expect(step["expect"], trace.play(step), step["atMs"].dump());
}

TEST_F(Conformance, AuthorityServer) {
    forEachCase("authority/server.jsonl", [](const Json& scenario) {
        // There the resource drops every scope, and Welkin keeps them on purpose.
        if (scenario["id"] == "reload-protocol") return;
        for (const std::uint64_t seed : {1, 2, 3}) {
            ServerTrace trace(scenario, seed);
            expectTrace(scenario, trace);
        }
    });
}

TEST_F(Conformance, AuthorityClient) {
    forEachCase("authority/client.jsonl", [](const Json& scenario) {
        Instant now = traceStart;
        ClientTrace trace(scenario, now);
        expectTrace(scenario, trace);
    });
}

} // namespace
} // namespace welkin::test
