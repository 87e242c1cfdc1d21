#include "netsync/resources/host/HostCommands.h"

#include "netsync/resources/host/Host.h"

#include <array>

namespace welkin::scripting {
namespace {

struct Request {
    net::Hub& hub;
    Host& host;
    const net::Caller& caller;
    std::string rest; ///< Of the line, after the command's name.
};

/// Nothing if the line does not fit the usage.
using Verdict = std::optional<authority::CommandReply>;

const authority::CommandReply done{true, {}};

Verdict listResources(const Request& request) {
    const auto row = [](const std::string& name, bool runs) { return name + (runs ? " running" : " stopped"); };
    std::string text = row(weatherResource, request.hub.authority().isRunning());
    for (const std::string& name : request.host.names()) text += ", " + row(name, request.host.isRunning(name));
    return {{true, text}};
}

Verdict switchResource(const Request& request, bool stops, bool starts) {
    const std::string& name = request.rest;
    if (name.empty()) return std::nullopt;
    const std::vector<std::string> dependents = request.host.runningDependentsOf(name);
    const auto record = [&](net::HistoryKind kind, const char* verb) {
        request.hub.record(kind, request.caller,
                           QStringLiteral("Told the resource %1 to %2").arg(QString::fromStdString(name), verb));
    };
    if (name == weatherResource) {
        if (stops) request.hub.setRunning(false, request.caller);
        if (starts) request.hub.setRunning(true, request.caller);
    } else if (std::ranges::count(request.host.names(), name) == 0) {
        return {{false, "unknown_resource"}};
    } else if (!starts) {
        record(net::HistoryKind::Stop, "stop");
        request.host.stop(name);
    } else if (stops || !request.host.isRunning(name)) {
        record(net::HistoryKind::Start, stops ? "restart" : "start");
        request.host.start(name);
    }
    // A restart brings back those that it has taken down.
    for (const std::string& dependent : dependents)
        if (starts && !request.host.isRunning(dependent)) request.host.start(dependent);
    return done;
}

Verdict showPlayer(const Request& request) {
    const Player* player = request.host.player();
    if (!player) return {{false, "no_client_script"}};
    const authority::SimulatedGame& engine = player->engine();
    return {{true, "player: bucket=" + std::to_string(request.host.playerSetup().bucket) +
                       " time=" + authority::ClockFace::of(engine.timeOfDay()).text() + " preset=" + engine.preset() +
                       " locked=" + (engine.isWeatherFrozen() ? "true" : "false")}};
}

Verdict movePlayer(const Request& request) {
    const auto bucket = authority::bucketOf(authority::numberOf(request.rest).value_or(-1));
    if (!bucket) return std::nullopt;
    request.host.setUpPlayer({*bucket, request.host.playerSetup().hasNatives});
    return done;
}

Verdict switchNatives(const Request& request) {
    if (request.rest != "on" && request.rest != "off") return std::nullopt;
    request.host.setUpPlayer({request.host.playerSetup().bucket, request.rest == "on"});
    return done;
}

Verdict typeAsPlayer(const Request& request) {
    if (request.rest.empty()) return std::nullopt;
    return request.host.runPlayerCommand(request.rest) ? done
                                                       : authority::CommandReply{false, net::refusal::unknownCommand};
}

struct HostCommand {
    const char* name;
    const char* usage;
    Verdict (*run)(const Request&);
};

constexpr std::array<HostCommand, 8> hostCommands{
    {{"resources", "", listResources},
     {"start", "<resource>", [](const Request& request) { return switchResource(request, false, true); }},
     {"stop", "<resource>", [](const Request& request) { return switchResource(request, true, false); }},
     {"restart", "<resource>", [](const Request& request) { return switchResource(request, true, true); }},
     {"player.status", "", showPlayer},
     {"player.bucket", "<bucket>", movePlayer},
     {"player.native", "<on|off>", switchNatives},
     {"player.command", "<command>", typeAsPlayer}}};

std::string restOf(const std::string& line) {
    const auto words = authority::wordsOf(line);
    return words.size() < 2 ? std::string() : std::string(words[1].data(), words.back().data() + words.back().size());
}

} // namespace

void addHostCommands(net::Hub& hub, Host& host) {
    for (const HostCommand& command : hostCommands)
        hub.addCommand({command.name, command.usage, true},
                       [&](const net::Caller& caller, const std::string& line, const net::Link::OnReply& reply) {
                           const std::string usage = std::string("usage: ") + command.name + ' ' + command.usage;
                           const Verdict verdict = command.run({hub, host, caller, restOf(line)});
                           // What it has started or stopped is done by the time of the reply.
                           host.inTurn(std::bind_front(reply, verdict.value_or(authority::CommandReply{false, usage})));
                       });
}

void removeHostCommands(net::Hub& hub) {
    for (const HostCommand& command : hostCommands) hub.removeCommand(command.name);
}

} // namespace welkin::scripting
