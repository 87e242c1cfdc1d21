#pragma once

#include "netsync/access/Proof.h"
#include "netsync/link/Frames.h"
#include "tests/support/ServerProcess.h"

#include <QWebSocket>

#include <nlohmann/json.hpp>

#include <deque>

namespace welkin::test {

using net::Json;

/// A client that sends whatever a test tells it to.
class RawClient : public QWebSocket {
public:
    explicit RawClient(const QUrl& url, const QString& origin = {}) : QWebSocket(origin) {
        connect(this, &QWebSocket::textMessageReceived, this,
                [this](const QString& text) { inbox.push_back(Json::parse(text.toStdString())); });
        open(url);
        comesTrue([this] { return isAttached() || state() == QAbstractSocket::UnconnectedState; });
    }

    bool isAttached() const { return state() == QAbstractSocket::ConnectedState; }
    void send(const Json& message) { sendTextMessage(net::frameText(message)); }

    /// The first message of that event, taken out of the inbox.
    Json next(const char* event) {
        const auto find = [&] {
            return std::ranges::find_if(inbox, [&](Json& each) { return each["event"] == event; });
        };
        if (!comesTrue([&] { return find() != inbox.end(); })) throw std::runtime_error(std::string("no ") + event);
        const auto found = find();
        Json message = *found;
        inbox.erase(found);
        return message;
    }

    Json ask(const Json& message) {
        send(message);
        return next("welkin:reply");
    }

    Json call(const char* name, const Json& arguments) {
        return ask({{"event", "welkin:call"}, {"call", name}, {"args", arguments}});
    }

    /// Says hello, and signs the nonce for the server at `port`.
    Json proof(const net::Identity& identity, quint16 port) {
        const QByteArray nonce = QByteArray::fromStdString(ask({{"event", "welkin:hello"}})["nonce"]);
        const QByteArray signature = identity.sign(net::proofText(nonce, net::bindingOf(peerAddress(), port)));
        return {{"event", "welkin:identify"},
                {"publicKey", identity.publicKey().toBase64().toStdString()},
                {"signature", signature.toBase64().toStdString()}};
    }

    Json identify(const net::Identity& identity) { return ask(proof(identity, peerPort())); }

    std::deque<Json> inbox;
};

} // namespace welkin::test
