#include "tests/standin/StandIn.h"

#include "netsync/resources/host/ResourceFolder.h"

#include <QCoreApplication>
#include <QDataStream>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSslServer>
#include <QUrlQuery>

#include <deque>

namespace welkin::test {

/// It belongs to its socket.
struct StandIn::Client : QObject {
    using QObject::QObject;

    QTcpSocket* socket = static_cast<QTcpSocket*>(parent());
    QByteArray outbox;
    QTimer trickle;
    QTimer idle;
    std::deque<qint64> arrivals;
    qint64 lastId = 0;
    qint64 stream = 0;
    int inFlight = 0;
    bool isLoggedIn = false;
};

StandIn::StandIn(Setup setup) : m_setup(std::move(setup)) {
    m_clock.start();
    connect(&m_hub, &net::Hub::logged, this, [this](const net::LogEntry& entry) {
        if (!entry.change) log('[' + entry.who + "] " + entry.text);
    });
    // What an earlier admin left in the log.
    log("[open77_weather] weather: time=03:00:00 rate=1.00x frozen=true preset=pollution random=false revision=77");
    if (m_setup.hasCompanionResource) startCompanionResource();
    if (m_setup.tls) {
        auto server = std::make_unique<QSslServer>();
        server->setSslConfiguration(*m_setup.tls);
        m_server = std::move(server);
    } else {
        m_server = std::make_unique<QTcpServer>();
    }
    connect(m_server.get(), &QTcpServer::pendingConnectionAvailable, this, &StandIn::accept);
    m_server->listen(QHostAddress::LocalHost);
}

StandIn::~StandIn() {
    m_hub.disconnect(this);
    dropConnections();
}

QString StandIn::url() const {
    return QStringLiteral("%1://127.0.0.1:%2").arg(m_setup.tls ? "rcons" : "rcon").arg(m_server->serverPort());
}

authority::Answer StandIn::state(authority::ScopeId scope) {
    return m_hub.call(net::Caller::console(), authority::Call{authority::Verb::GetState, {}}.on(scope));
}

void StandIn::startCompanionResource() {
    new scripting::ResourceFolder(WELKIN_RESOURCES "/welkin_companion", m_host);
    // Each of its many questions to the host must be answered without a nap in between.
    const QDeadlineTimer deadline(std::chrono::minutes(1));
    while (m_host.isLoading() && !deadline.hasExpired()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (m_host.isLoading()) offences << "the companion does not load";
}

void StandIn::log(const QString& message) {
    if (m_holds) return m_held.push_back(message);
    const QJsonObject event{{"seq", qint64{std::ssize(m_events) + 1}},
                            {"ts", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                            {"level", "info"},
                            {"message", message}};
    const bool isLost = !loseLinesWith.isEmpty() && message.contains(loseLinesWith);
    m_events.push_back(isLost ? ": nothing\n\n"
                              : "data: " + QJsonDocument(event).toJson(QJsonDocument::Compact) + "\n\n");
    for (Client* client : m_clients)
        if (client->stream != 0) sendData(*client, client->stream, m_events.back());
}

void StandIn::release() {
    m_holds = false;
    for (const QString& message : std::exchange(m_held, {})) log(message);
}

void StandIn::endStreams() {
    for (Client* client : m_clients)
        if (client->stream != 0)
            send(*client,
                 {{"type", "end"}, {"id", std::exchange(client->stream, 0)}, {"complete", true}, {"bytes", 0}});
}

void StandIn::dropConnections() {
    for (Client* client : std::vector(m_clients)) client->socket->abort();
}

void StandIn::accept() {
    while (QTcpSocket* socket = m_server->nextPendingConnection()) {
        auto* client = m_clients.emplace_back(new Client(socket));
        socket->setSocketOption(QTcpSocket::LowDelayOption, 1);
        connect(socket, &QTcpSocket::readyRead, client, [=, this] { read(*client); });
        connect(socket, &QTcpSocket::disconnected, client, [=, this] {
            std::erase(m_clients, client);
            socket->deleteLater();
        });
        connect(&client->trickle, &QTimer::timeout, client, [=] {
            constexpr qsizetype scrap = 101;
            if (socket->isOpen()) socket->write(client->outbox.left(scrap));
            socket->flush();
            if (client->outbox.remove(0, scrap).isEmpty()) client->trickle.stop();
        });
        connect(&client->idle, &QTimer::timeout, socket, &QTcpSocket::abort);
        client->idle.start(qRound(m_setup.idleSeconds * 1000));
        send(*client, {{"type", "hello"},
                       {"id", 0},
                       {"protocol", "open77-rcon"},
                       {"version", 1},
                       {"maxFrameBytes", 1 << 20},
                       {"maxInFlightRequests", m_setup.requestsInFlight},
                       {"maxRequestsPerSecond", m_setup.requestsPerSecond},
                       {"idleTimeoutSeconds", m_setup.idleSeconds}});
    }
}

// Qt writes a byte array as RCON writes a frame, so this owes nothing to the code under test.
void StandIn::read(Client& client) {
    for (QDataStream stream(client.socket); client.socket->isOpen();) {
        QByteArray json;
        stream.startTransaction();
        stream >> json;
        if (!stream.commitTransaction()) return;
        const QJsonObject frame = QJsonDocument::fromJson(json).object();
        if (!keepsRules(client, frame)) return client.socket->abort();
        client.idle.start();
        answer(client, frame);
    }
}

void StandIn::send(Client& client, const QJsonObject& frame) const {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << QJsonDocument(frame).toJson(QJsonDocument::Compact);
    if (m_setup.isRagged) {
        client.outbox += bytes;
        client.trickle.start(0);
    } else if (client.socket->isOpen()) {
        client.socket->write(bytes);
    }
}

void StandIn::sendData(Client& client, qint64 id, const QByteArray& bytes) const {
    const qsizetype chunk = m_setup.isRagged ? 37 : 4096;
    for (qsizetype at = 0; at < bytes.size(); at += chunk)
        send(client, {{"type", "data"}, {"id", id}, {"data", QString(bytes.mid(at, chunk).toBase64())}});
}

void StandIn::sendError(Client& client, qint64 id, const QString& code) const {
    send(client, {{"type", "error"}, {"id", id}, {"error", QJsonObject{{"code", code}}}});
}

bool StandIn::keepsRules(Client& client, const QJsonObject& frame) {
    const qsizetype before = offences.size();
    client.arrivals.push_back(m_clock.elapsed());
    while (client.arrivals.front() <= client.arrivals.back() - 1000) client.arrivals.pop_front();
    if (std::ssize(client.arrivals) > m_setup.requestsPerSecond) offences << "too fast";
    if (client.inFlight >= m_setup.requestsInFlight) offences << "too many in flight";
    if (frame["id"].toInteger() <= std::exchange(client.lastId, frame["id"].toInteger())) offences << "an old id";
    if (client.isLoggedIn == (frame["op"] == "auth")) offences << "not one login first";
    return offences.size() == before;
}

void StandIn::answer(Client& client, const QJsonObject& frame) {
    const qint64 id = frame["id"].toInteger();
    if (frame["op"] == "auth") return logIn(client, frame);
    if (frame["op"] == "command") return runCommand(client, id, frame["command"].toString());
    if (frame["op"] == "request" && frame["method"] == "GET") return openStream(client, id, frame["path"].toString());
    if (frame["op"] != "ping") offences << "an unknown operation";
    ++pings;
    send(client, {{"type", "result"}, {"id", id}, {"ok", true}});
}

void StandIn::logIn(Client& client, const QJsonObject& frame) {
    ++logins;
    user = frame["username"].toString();
    if (dropsLogins) return client.socket->abort();
    client.isLoggedIn = frame["version"] == 1 && frame["password"] == password;
    if (!client.isLoggedIn) return sendError(client, frame["id"].toInteger(), "authentication_failed");
    send(client, {{"type", "result"},
                  {"id", frame["id"]},
                  {"ok", true},
                  {"permissions", QJsonArray::fromStringList(m_setup.rights)},
                  {"sessionToken", "a-session-token"},
                  {"expiresAtUtc", QDateTime::currentDateTimeUtc().addSecs(3600).toString(Qt::ISODate)}});
}

void StandIn::openStream(Client& client, qint64 id, const QString& path) {
    const QUrl url(path);
    const int status = url.path() != "/api/console/stream" ? 404 : m_setup.rights.contains("console.view") ? 200 : 403;
    send(client, {{"type", "response"}, {"id", id}, {"status", status}});
    if (status != 200) return send(client, {{"type", "end"}, {"id", id}, {"complete", true}, {"bytes", 0}});
    client.stream = id;
    ++client.inFlight;
    for (auto seen = QUrlQuery(url).queryItemValue("after").toULongLong(); seen < m_events.size(); ++seen)
        sendData(client, id, m_events[seen]);
}

void StandIn::runCommand(Client& client, qint64 id, const QString& line) {
    if (!refuseNextWith.isEmpty()) return sendError(client, id, std::exchange(refuseNextWith, {}));
    const bool mayRun = m_setup.rights.contains("console.execute");
    const std::string name = line.section(' ', 0, 0).toStdString();
    const bool isWeather = name.starts_with("weather");
    // Open77 has no weather.clear, and a resource that is stopped has no commands.
    const bool isKnown = std::ranges::count(m_hub.catalogue().commands, name, &authority::CommandInfo::name) > 0 &&
                         name != "weather.clear" && (!isWeather || m_hub.authority().isRunning());
    const bool isOk = mayRun && (isKnown || !m_setup.admitsUnknown);
    if (mayRun) commands << line;
    const auto run = [=, this] {
        if (!mayRun || !isKnown) return;
        if (m_setup.isRagged) log("[żółć] ćma ☂ welkin-reply 0123456789abcdef 1/1 {\"refusal\":\"not_yours\"} .");
        m_hub.command(net::Caller::console(), line.toStdString(), {}, [this](const authority::CommandReply& reply) {
            if (!reply.text.empty()) log("[open77_weather] " + QString::fromStdString(reply.text));
        });
    };
    if (!dropAfter.isEmpty() && line.contains(dropAfter)) {
        dropAfter.clear();
        client.socket->abort();
        return run();
    }
    ++client.inFlight;
    send(client, {{"type", "response"}, {"id", id}, {"status", mayRun ? 200 : 403}});
    const auto finish = [=, this, &client] {
        const QByteArray body = QJsonDocument({{"ok", isOk}, {"output", isOk ? "" : "Unknown command"}}).toJson();
        sendData(client, id, body);
        send(client, {{"type", "end"}, {"id", id}, {"complete", true}, {"bytes", body.size()}});
        --client.inFlight;
    };
    // A resource's command runs a tick later.
    QTimer::singleShot(0, this, run);
    if (m_setup.isRagged)
        QTimer::singleShot(2, &client, finish);
    else
        finish();
}

} // namespace welkin::test
