#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "netsync/access/Acl.h"
#include "netsync/link/Frames.h"
#include "netsync/rcon/CompanionResource.h"
#include "netsync/rcon/Frames.h"
#include "netsync/rcon/LogReader.h"
#include "netsync/rcon/WeatherConsole.h"
#include "netsync/server/Hub.h"
#include "netsync/server/StateFile.h"
#include "tests/fuzz/Targets.h"

#include <QJsonObject>

#include <nlohmann/json.hpp>

namespace welkin::fuzz {
namespace {

std::vector<std::string_view> linesOf(std::string_view bytes) {
    return ascii::split(bytes, [](char byte) { return byte == '\n'; });
}

void takeFrame(net::Hub& hub, const net::Json& frame) {
    std::ignore = net::answerFrom(frame);
    net::catalogueJson(net::catalogueFrom(frame));
    net::logJson(net::logFrom(frame, {}), {});
    if (const auto scope = net::scopeFrom(frame))
        require(net::scopeFrom(net::scopeJson(*scope)).has_value(), "a snapshot can be passed on");
    if (const auto call = net::callFrom(frame)) {
        net::frameText(net::answerJson(hub.call(net::Caller::console(), *call)));
        if (const auto line = rcon::commandLineFor(*call))
            require(rcon::isOneCommand(*line), "a call is one console command");
        if (const auto line = rcon::companion_resource::callCommand("ab", *call))
            require(rcon::isOneCommand(*line), "a call is one companion command");
    }
    const auto bucket = authority::bucketOf(authority::valueFrom(authority::memberOf(frame, "bucket")));
    hub.command(net::Caller::console(), authority::textOf(frame, "line"), bucket,
                [](const authority::CommandReply& /*reply*/) {});
}

} // namespace

void wire(std::string_view bytes) {
    Instant now;
    net::Hub hub({}, {}, 1, [&] { return now += std::chrono::seconds(1); });
    for (const std::string_view line : linesOf(bytes)) {
        std::ignore = net::Acl::parse(line);
        if (const auto saved = net::decodeState(line)) hub.resume(*saved);
        if (const auto frame = net::parseJson(line)) takeFrame(hub, *frame);
        hub.runDue();
    }
    require(net::decodeState(viewOf(net::encodeState(hub.authority().save()))).has_value(),
            "a server can start from the state that it saved");
}

void rcon(std::string_view bytes) {
    // However the bytes are cut, the same comes of them.
    const auto readInPieces = [&](std::size_t size) {
        rcon::FrameReader frames;
        rcon::LogReader log;
        std::pair<std::vector<QJsonObject>, QStringList> read;
        for (std::size_t at = 0; at < bytes.size(); at += size) {
            const std::string_view piece = bytes.substr(at, size);
            frames.feed(QByteArrayView(piece.data(), std::ssize(piece)));
            while (const auto frame = frames.next()) read.first.push_back(*frame);
            for (const rcon::LogEvent& event : log.feed(QByteArrayView(piece.data(), std::ssize(piece))))
                read.second << event.message;
        }
        return read;
    };
    require(readInPieces(1 + bytes.size() % 7) == readInPieces(bytes.size() + 1), "pieces read as the whole does");
    rcon::companion_resource::ReplyReader reply("ab");
    for (const std::string_view line : linesOf(bytes)) {
        rcon::statusIn(fromUtf8(line));
        rcon::companion_resource::isTraffic(fromUtf8(line));
        reply.hear(fromUtf8(line));
    }
}

} // namespace welkin::fuzz
