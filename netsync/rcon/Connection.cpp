#include "netsync/rcon/Connection.h"

#include "model/base/Log.h"
#include "model/base/text/Encoding.h"
#include "netsync/access/Certificates.h"

#include <QNetworkProxy>

#include <algorithm>
#include <utility>

namespace welkin::rcon {
namespace {

/// Frames that leave evenly may still arrive in a bunch.
constexpr double shareOfRate = 0.75;

std::chrono::milliseconds timerInterval(double seconds, double longest) {
    return std::chrono::ceil<std::chrono::milliseconds>(Seconds(std::min(seconds, longest)));
}

} // namespace

QString errorCodeOf(const QJsonObject& frame) {
    return printable(frame["error"]["code"].toString("error").left(80));
}

Connection::Connection(Address address, QString password, std::chrono::milliseconds patience)
    : m_address(std::move(address)), m_password(std::move(password)) {
    for (QTimer* timer : {&m_pace, &m_ping, &m_deadline}) timer->setSingleShot(true);
    m_pace.setTimerType(Qt::PreciseTimer);
    connect(&m_pace, &QTimer::timeout, this, &Connection::sendNext);
    connect(&m_ping, &QTimer::timeout, this, [this] { send({{"op", "ping"}}, [](const QJsonObject&) {}); });
    connect(&m_deadline, &QTimer::timeout, this, [this] { lose(tr("The server does not answer")); });
    connect(&m_socket, &QSslSocket::readyRead, this, &Connection::read);
    connect(&m_socket, &QSslSocket::connected, this,
            [this] { m_socket.setSocketOption(QSslSocket::LowDelayOption, 1); });
    // Queued, since a socket can fail before the call that connects it returns.
    connect(
        &m_socket, &QSslSocket::errorOccurred, this,
        [this](QSslSocket::SocketError error) {
            const QString text = printable(m_socket.errorString());
            if (error == QSslSocket::SslHandshakeFailedError)
                end({Ending::Kind::Unusable, text});
            else
                lose(text);
        },
        Qt::QueuedConnection);

    qCDebug(rconLog) << "dialling" << m_address.host << m_address.port << (m_address.tls ? "with TLS" : "without TLS");
    m_deadline.start(patience);
    m_socket.setProxy(QNetworkProxy::NoProxy);
    if (!m_address.tls) {
        m_socket.connectToHost(m_address.host, m_address.port);
        return;
    }
    m_socket.setSslConfiguration(*m_address.tls);
    m_socket.ignoreSslErrors(net::harmlessErrors(*m_address.tls));
    m_socket.connectToHostEncrypted(m_address.host, m_address.port);
}

Connection::~Connection() {
    m_socket.disconnect(this);
}

void Connection::lose(const QString& text) {
    // The server may have counted that login as a failure.
    if (m_stage == Stage::LoggingIn)
        end({Ending::Kind::LoginFailed, tr("The login got no answer. %1").arg(text)});
    else
        end({Ending::Kind::Lost, text});
}

void Connection::end(const Ending& ending) {
    if (m_stage == Stage::Ended) return;
    m_stage = Stage::Ended;
    qCDebug(rconLog) << "connection ended:" << ending.text;
    for (QTimer* timer : {&m_pace, &m_ping, &m_deadline}) timer->stop();
    m_socket.abort();
    emit ended(ending);
}

void Connection::read() {
    m_reader.feed(m_socket.readAll());
    while (m_stage != Stage::Ended) {
        const auto frame = m_reader.next();
        if (!frame) break;
        if (m_stage == Stage::Greeting)
            takeHello(*frame);
        else
            takeAnswer(*frame);
    }
    if (!m_reader.isBroken()) return;
    if (m_stage == Stage::Greeting)
        takeHello({});
    else
        lose(tr("The server sent a damaged frame"));
}

void Connection::takeHello(const QJsonObject& hello) {
    if (hello["type"] == "error") {
        lose(tr("The server turned the connection away: %1").arg(errorCodeOf(hello)));
        return;
    }
    if (hello["type"] != "hello" || hello["protocol"] != "open77-rcon" || hello["version"] != 1) {
        end({Ending::Kind::Unusable, tr("What answers there is not Open77's RCON, version 1.")});
        return;
    }
    if (!m_address.tls && !m_socket.peerAddress().isLoopback()) {
        end({Ending::Kind::Unusable, tr("That name leads to another machine.")});
        return;
    }

    const auto limit = [&](const char* name, double usual) {
        const double given = hello[name].toDouble(hello["limits"][name].toDouble());
        return given > 0 ? std::min(given, 1e9) : usual;
    };
    m_longestFrame = static_cast<qint64>(limit("maxFrameBytes", 1 << 20));
    m_mostInFlight = static_cast<qint64>(limit("maxInFlightRequests", 8));
    m_pace.setInterval(timerInterval(1 / (limit("maxRequestsPerSecond", 30) * shareOfRate), 60));
    m_ping.setInterval(timerInterval(limit("idleTimeoutSeconds", 600) / 3, 15));
    if (m_mostInFlight < 2) {
        end({Ending::Kind::Unusable,
             tr("The server allows one request at a time, but answers come through its log, which takes "
                "another. Raise maxInFlightRequests.")});
        return;
    }

    m_stage = Stage::LoggingIn;
    QJsonObject login{{"op", "auth"}, {"version", 1}, {"password", std::exchange(m_password, {})}};
    if (!m_address.user.isEmpty()) login["username"] = m_address.user;
    send(login, [this](const QJsonObject& frame) { takeLogin(frame); });
}

/// The session token is not kept: a new connection logs in anew.
void Connection::takeLogin(const QJsonObject& frame) {
    if (frame["type"] != "result" || frame["ok"] != true) {
        end({Ending::Kind::LoginFailed,
             tr("The login was refused (%1). Five failures lock this address out for five minutes.")
                 .arg(errorCodeOf(frame))});
        return;
    }
    qCDebug(rconLog) << "logged in";
    m_stage = Stage::Open;
    emit loggedIn();
}

void Connection::takeAnswer(const QJsonObject& frame) {
    const QString type = frame["type"].toString();
    const auto found = m_inFlight.find(frame["id"].toInteger());
    if (found == m_inFlight.end()) {
        if (type == "error" && m_stage == Stage::LoggingIn) {
            takeLogin(frame);
            return;
        }
        if (type == "error") lose(tr("The server ended the session: %1").arg(errorCodeOf(frame)));
        return;
    }
    Operation& operation = found->second;
    const bool isLog = operation.isStream && operation.hasBegun;
    if (!operation.hasBegun) m_roundTrip = std::chrono::nanoseconds(operation.sent.nsecsElapsed());
    operation.hasBegun = true;
    const OnFrame onFrame = operation.onFrame;
    if (type == "result" || type == "end" || type == "error") m_inFlight.erase(found);
    watchForAnswers(!isLog);
    onFrame(frame);
    sendNext();
}

void Connection::send(QJsonObject operation, OnFrame onFrame, bool isStream) {
    m_waiting.push_back({std::move(operation), std::move(onFrame), isStream});
    sendNext();
}

void Connection::sendNext() {
    if (m_stage == Stage::Ended || m_pace.isActive() || m_waiting.empty() || std::ssize(m_inFlight) >= m_mostInFlight)
        return;
    Operation operation = std::move(m_waiting.front());
    m_waiting.pop_front();
    operation.frame["id"] = ++m_lastId;
    const QString name = operation.frame["op"].toString();
    const QByteArray bytes = frameOf(std::exchange(operation.frame, {}));
    if (bytes.size() > m_longestFrame) {
        end({Ending::Kind::Unusable, tr("The server's maxFrameBytes is too small for a command.")});
        return;
    }
    qCDebug(rconLog) << "sending" << name << "as" << m_lastId;
    operation.sent.start();
    m_inFlight[m_lastId] = std::move(operation);
    m_socket.write(bytes);
    m_socket.flush();
    m_pace.start();
    m_ping.start();
    watchForAnswers(false);
}

void Connection::watchForAnswers(bool anew) {
    const bool waits = std::ranges::any_of(
        m_inFlight, [](const auto& each) { return !each.second.isStream || !each.second.hasBegun; });
    if (!waits)
        m_deadline.stop();
    else if (anew || !m_deadline.isActive())
        m_deadline.start();
}

} // namespace welkin::rcon
