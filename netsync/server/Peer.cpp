#include "netsync/server/Peer.h"

#include "model/base/Log.h"
#include "model/open77/plan/Commands.h"
#include "netsync/access/Identity.h"
#include "netsync/access/Proof.h"
#include "netsync/history/HistoryFrames.h"
#include "netsync/link/PlanFrames.h"
#include "netsync/server/WireServer.h"

#include <QPointer>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QTcpSocket>
#include <QWebSocket>

#include <nlohmann/json.hpp>

#include <array>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;
using authority::valueFrom;

QByteArray webSocketFrame(const QString& text) {
    const QByteArray payload = text.toUtf8();
    const int lengthBytes = payload.size() < 126 ? 0 : payload.size() < 0x10000 ? 2 : 8;
    QByteArray frame(1, '\x81');
    frame += static_cast<char>(lengthBytes == 0 ? payload.size() : lengthBytes == 2 ? 126 : 127);
    for (int byte = lengthBytes - 1; byte >= 0; --byte)
        frame += static_cast<char>(qint64{payload.size()} >> (8 * byte));
    return frame + payload;
}

Peer::Peer(WireServer& server, QWebSocket* socket, QTcpSocket* transport)
    : m_server(server), m_socket(socket), m_transport(transport), m_player(server.hub().join(*this)),
      m_connectedAt(server.wallTime()) {
    socket->setParent(this);
    connect(socket, &QWebSocket::textMessageReceived, this, &Peer::receive);
    connect(socket, &QWebSocket::binaryMessageReceived, this, [this] { receive({}); });
    connect(socket, &QWebSocket::disconnected, this, &Peer::drop);
    connect(transport, &QIODevice::bytesWritten, this, &Peer::flush);
    connect(transport->findChild<ByteMeter*>(), &ByteMeter::arrived, this, [this](qint64 bytes) {
        if (!m_bytes.take(quota().bytes, steadyNow(), static_cast<double>(bytes)) ||
            m_transport->bytesToWrite() > quota().unread)
            drop();
    });
}

Peer::~Peer() {
    m_socket->disconnect(this);
    m_transport->disconnect(this);
    m_server.forget(*this);
    m_server.hub().leave(m_player);
    m_transport->abort();
}

void Peer::deliver(const std::shared_ptr<const authority::Snapshot>& snapshot,
                   std::optional<authority::RequestId> request) {
    if (request && m_transport->bytesToWrite() == 0) {
        m_owedSnapshot.reset();
        send(syncFrame(*snapshot, request));
        return;
    }
    const bool isFlushDue = m_owedSnapshot != nullptr;
    m_owedSnapshot = snapshot;
    if (!isFlushDue) m_server.flushSoon(*this);
}

void Peer::oweScopes() {
    m_owesScopes = m_follows;
    flush();
}

void Peer::oweCatalogue() {
    m_owesCatalogue = m_greeted;
    if (m_greeted) m_server.flushSoon(*this);
}

// Nothing is written while the socket still holds unsent bytes. So a slow reader's backlog never grows: what it is
// owed is replaced by what is newer, and goes out in this order once there is room.
void Peer::flush() {
    const auto hasRoom = [this] { return !m_isSending && m_transport->bytesToWrite() == 0; };
    if (m_owesCatalogue && hasRoom()) {
        m_owesCatalogue = false;
        send(m_server.catalogueFrame(isKnown()));
    }
    if (m_owedSnapshot && hasRoom()) sendFrame(m_server.frameOf(std::exchange(m_owedSnapshot, {})));
    if (m_owesScopes && hasRoom()) {
        m_owesScopes = false;
        send(m_server.scopesFrame(isKnown()));
    }
    if (m_follows && m_toldPlan && hasRoom()) tellOfNewPlan();
    if (m_newestTold && hasRoom()) tellOfNewHistory();
    while (m_follows && isKnown() && hasRoom() && !m_isDropped) {
        const std::optional<QString> line = m_server.logFrameAfter(m_lastLogNumber, m_key, m_principal->buckets);
        if (!line) break;
        send(*line);
    }
}

void Peer::close() {
    flush();
    m_socket->close(QWebSocketProtocol::CloseCodeGoingAway, QStringLiteral("the server is stopping"));
}

void Peer::checkRights() {
    const Instant now = m_server.wallTime();
    const Principal* listed = m_key.isEmpty() ? nullptr : m_server.acl().find(m_key, now);
    const std::optional<Principal> principal = listed ? std::optional(*listed) : std::nullopt;
    const Acl::Trouble trouble = m_key.isEmpty() ? Acl::Trouble::None : m_server.acl().troubleWith(m_key, now);
    if (principal == m_principal && trouble == m_aclTrouble) return;
    m_principal = principal;
    m_aclTrouble = trouble;
    m_messages = m_bytes = {};
    if (m_toldPlan) m_toldPlan = 0;
    m_server.noteRights(*this);
    Json message{{"event", events::rights}};
    message.update(rights());
    send(frameText(message));
    oweCatalogue();
    oweScopes();
}

void Peer::receive(const QString& text) {
    if (m_isDropped) return;
    const Json message = parseJson(text.toStdString()).value_or(Json());
    const Json id = memberOf(message, "id").is_number() ? memberOf(message, "id") : Json();
    const std::string event = textOf(message, "event");
    if (event == events::bucket) {
        move(message);
        return;
    }
    if (!m_messages.take(quota().messages, steadyNow())) {
        if (!id.is_null()) refuse(id, "rate_limited");
        return;
    }
    if (event == events::request)
        m_server.hub().request(m_player, valueFrom(memberOf(message, "requestId")));
    else if (event == events::hello)
        greet(id);
    else if (event == events::identify)
        identify(id, message);
    else if (event == events::follow)
        follow(id, message);
    else if (event == events::call)
        call(id, message);
    else if (event == events::command)
        command(id, message);
    else if (event == events::history)
        searchHistory(id, message);
    else if (event == events::plan)
        showPlan(id);
    else if (event == events::forecast)
        showForecast(id, message);
    else if (event == events::keys)
        keys(id, message);
    else
        refuse(id, event.empty() ? "malformed_message" : "unknown_event");
}

/// A move that comes too soon is put off, so that a watcher still ends up where it asked to be.
void Peer::move(const Json& message) {
    const std::optional<authority::Bucket> bucket = authority::bucketOf(valueFrom(memberOf(message, "bucket")));
    if (!bucket) {
        if (m_moves.take(m_server.limits().moves, steadyNow())) refuse({}, authority::refusal::invalidBucket);
        return;
    }
    const bool isWaiting = m_wantedBucket.has_value();
    m_wantedBucket = bucket;
    if (!isWaiting) moveWhenAllowed();
}

void Peer::moveWhenAllowed() {
    const Rate rate = m_server.limits().moves;
    if (m_moves.take(rate, steadyNow()))
        m_server.hub().move(m_player, *std::exchange(m_wantedBucket, {}));
    else
        QTimer::singleShot(static_cast<int>(1000 / rate.perSecond), this, &Peer::moveWhenAllowed);
}

void Peer::greet(const Json& id) {
    std::array<quint32, 8> random{};
    QRandomGenerator::system()->generate(random.begin(), random.end());
    m_nonce = QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toBase64();
    const bool isFirstHello = !m_greeted;
    m_greeted = true;
    if (isFirstHello) send(m_server.catalogueFrame(isKnown()));
    Json body{
        {"version", wireVersion}, {"nonce", m_nonce.toStdString()}, {"maxFrameBytes", m_server.limits().frameBytes}};
    body.update(rights());
    reply(id, body);
}

void Peer::identify(const Json& id, const Json& message) {
    const QByteArray nonce = std::exchange(m_nonce, {});
    const QByteArray key = fromBase64(textOf(message, "publicKey"));
    const QByteArray signature = fromBase64(textOf(message, "signature"));
    const auto isSigned = [&](const QByteArray& binding) { return verify(key, proofText(nonce, binding), signature); };
    if (nonce.isEmpty() || std::ranges::none_of(m_server.bindingsOf(*m_transport), isSigned)) {
        recordLogin(key, "invalid_proof");
        refuse(id, "invalid_proof");
        return;
    }
    m_key = key;
    emit m_server.aclNeeded();
    checkRights();
    Json body = rights();
    if (!isKnown())
        body["refusal"] = m_aclTrouble == Acl::Trouble::BrokenFile ? aclTrouble::brokenFile : "unknown_identity";
    recordLogin(key, textOf(body, body.contains("trouble") ? "trouble" : "refusal"));
    reply(id, body);
}

void Peer::follow(const Json& id, const Json& message) {
    if (!m_follows) {
        if (!m_server.addFollower(*this)) {
            refuse(id, "too_many_followers");
            return;
        }
        m_follows = true;
        m_lastLogNumber = numberIn(message, "after");
        // Such a number is an earlier process's, from before the clock was set back.
        if (m_lastLogNumber > m_server.lastLogNumber()) m_lastLogNumber = 0;
        m_owedSnapshot.reset();
        m_server.hub().leave(m_player);
    }
    if (!mayAskForMuch(id)) return;
    reply(id, m_server.scopesJson(isKnown()));
    flush();
}

bool Peer::mayAskForMuch(const Json& id) {
    if (isKnown() || m_messages.take(quota().messages, steadyNow(), quota().messages.perSecond / 2)) return true;
    refuse(id, "rate_limited");
    return false;
}

void Peer::call(const Json& id, const Json& message) {
    const std::optional<authority::Call> call = callFrom(message);
    const authority::Answer answer =
        call ? m_server.hub().call(caller(), *call) : tl::make_unexpected(refusal::unknownCall);
    const bool changed = answer && call->verb != authority::Verb::GetState;
    m_server.hub().whenKept([self = QPointer(this), id, answer, changed](bool kept) {
        if (self) self->reply(id, answerJson(kept || !changed ? answer : tl::make_unexpected(refusal::notSaved)));
    });
}

void Peer::command(const Json& id, const Json& message) {
    const authority::ScopeId scope = authority::bucketOf(valueFrom(memberOf(message, "bucket")));
    if (textOf(message, "line").find(plan::forecastCommand) != std::string::npos && !mayAskForMuch(id)) return;
    if (!scope && message.contains("bucket"))
        refuse(id, authority::refusal::invalidBucket);
    else
        m_server.hub().command(caller(), textOf(message, "line"), scope,
                               [self = QPointer(this), id](const authority::CommandReply& result) {
                                   if (self) self->reply(id, {{"ok", result.ok}, {"text", result.text}});
                               });
}

void Peer::keys(const Json& id, const Json& message) {
    const Caller asker = caller();
    const Json answer = m_server.answerKeys(asker, m_principal.value_or(Principal()), message);
    m_server.hub().whenKept([self = QPointer(this), id, answer](bool /*kept*/) {
        if (self) self->reply(id, answer);
    });
}

Caller Peer::caller() {
    if (isKnown()) emit m_server.aclNeeded();
    checkRights();
    const Principal principal = m_principal.value_or(Principal());
    Caller caller{
        principal.name, m_player, principal.permissions, isKnown(), m_follows && isKnown() && !principal.buckets,
        m_key};
    caller.buckets = principal.buckets;
    caller.address = m_transport->peerAddress().toString();
    if (m_aclTrouble != Acl::Trouble::None) {
        const std::vector<KeyEntry>& entries = m_server.acl().entries();
        const auto listed = std::ranges::find(entries, m_key, &KeyEntry::publicKey);
        if (listed != entries.end()) caller.listedAs = listed->principal.name;
    }
    return caller;
}

Json Peer::rights() const {
    Json json{{"messagesPerSecond", quota().messages.perSecond}, {"burst", quota().messages.burst}};
    if (m_principal) {
        json.update({{"name", m_principal->name.toStdString()}, {"permissions", m_principal->permissions}});
        json.update(limitsJson({m_principal->buckets, m_principal->until}));
        if (m_server.letsManageKeys(*m_principal)) json["managesKeys"] = true;
    }
    if (m_aclTrouble == Acl::Trouble::Expired) json["trouble"] = aclTrouble::expired;
    if (m_aclTrouble == Acl::Trouble::BrokenFile) json["trouble"] = aclTrouble::brokenFile;
    if (m_aclTrouble == Acl::Trouble::FaultyEntry) json["trouble"] = aclTrouble::faultyEntry;
    return json;
}

const Quota& Peer::quota() const {
    return isKnown() ? m_server.limits().identified : m_server.limits().anonymous;
}

void Peer::reply(const Json& id, const Json& body) {
    Json message{{"event", events::reply}};
    if (!id.is_null()) message["id"] = id;
    message.update(body);
    send(frameText(message));
}

void Peer::refuse(const Json& id, const char* refusal) {
    qCDebug(wireLog) << "refusing a message of player" << m_player << "with" << refusal;
    reply(id, {{"refusal", refusal}});
}

void Peer::send(const QString& text) {
    sendFrame(webSocketFrame(text));
}

void Peer::sendFrame(const QByteArray& frame) {
    if (m_transport->bytesToWrite() > quota().unread) drop();
    if (m_isDropped || m_transport->state() != QAbstractSocket::ConnectedState) return;
    const QScopedValueRollback sending(m_isSending, true);
    m_transport->write(frame);
    m_transport->flush();
}

/// Not at once, since the hub may be in the middle of its players.
void Peer::drop() {
    if (m_isDropped) return;
    m_isDropped = true;
    qCDebug(wireLog) << "letting player" << m_player << "go, with" << m_transport->bytesToWrite() << "bytes unsent";
    deleteLater();
}

} // namespace welkin::net
