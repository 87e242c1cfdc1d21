#include "netsync/server/Listener.h"

#include "model/base/Log.h"
#include "netsync/access/Proof.h"
#include "netsync/link/Link.h"

#include <QNetworkProxy>
#include <QSslSocket>
#include <QTimer>
#include <QWebSocket>
#include <QWebSocketCorsAuthenticator>

namespace welkin::net {
namespace {

/// Small, so that a slow reader's backlog stays with us, where old snapshots can be skipped.
constexpr int socketBufferBytes = 64 << 10;

template <typename Socket>
QString routeOf(const Socket& socket) {
    return QStringLiteral("%1 %2 %3")
        .arg(socket.peerAddress().toString(), QString::number(socket.peerPort()), socket.localAddress().toString());
}

} // namespace

bool isAllowedOrigin(const QString& origin, const QStringList& listed) {
    if (origin.isEmpty() || listed.contains(origin, Qt::CaseInsensitive)) return true;
    const QUrl url(origin, QUrl::StrictMode);
    return url.isValid() && url.userInfo().isEmpty() && isLoopback(url.host());
}

ByteMeter::ByteMeter(QTcpSocket* socket) : QObject(socket) {
    connect(socket, &QIODevice::readyRead, this, [this, socket] { emit arrived(socket->bytesAvailable()); });
}

Listener::Listener(const Limits& limits, std::optional<QSslConfiguration> tls, QStringList origins)
    : m_limits(limits), m_tls(std::move(tls)) {
    setListenBacklogSize(4096);
    connect(&m_upgrader, &QWebSocketServer::originAuthenticationRequired, this,
            [origins = std::move(origins)](QWebSocketCorsAuthenticator* check) {
                check->setAllowed(isAllowedOrigin(check->origin(), origins));
            });
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &Listener::handOver);
    // Qt stops accepting after an error, such as running out of descriptors.
    connect(this, &QTcpServer::acceptError, this,
            [this] { QTimer::singleShot(1000, this, &Listener::resumeAccepting); });
}

Listener::~Listener() {
    qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
}

/// `localhost` is both 127.0.0.1 and ::1. A go-between on the same port of the other one could pass on a proof for that
/// name, so the name counts only while that port is held here too, or the computer has no such address.
bool Listener::open(const QHostAddress& address, quint16 port) {
    if (!listen(address, port)) return false;
    const bool isIpv4 = address == QHostAddress::LocalHost;
    if (m_tls || (!isIpv4 && address != QHostAddress::LocalHostIPv6)) return true;
    m_otherLoopback = std::make_unique<QTcpSocket>();
    m_otherLoopback->setProxy(QNetworkProxy::NoProxy);
    const bool isHeld = m_otherLoopback->bind(isIpv4 ? QHostAddress::LocalHostIPv6 : QHostAddress::LocalHost,
                                              serverPort(), QAbstractSocket::DontShareAddress);
    m_ownsLocalhost = isHeld || m_otherLoopback->error() == QAbstractSocket::SocketAddressNotAvailableError ||
                      m_otherLoopback->error() == QAbstractSocket::UnsupportedSocketOperationError;
    return true;
}

void Listener::renewTls(const QSslConfiguration& tls) {
    m_tls = tls;
    m_toldOfTls = false;
}

QByteArrayList Listener::bindingsOf(const QTcpSocket& transport) const {
    if (const auto* secure = qobject_cast<const QSslSocket*>(&transport))
        return {bindingOf(secure->localCertificate())};
    const QHostAddress address = transport.localAddress();
    const quint16 port = transport.localPort();
    QByteArrayList bindings{bindingOf(address, port)};
    if (address.protocol() == QAbstractSocket::IPv6Protocol)
        bindings << bindingOfHost('[' + address.toString() + ']', port);
    if (m_ownsLocalhost) bindings << bindingOfHost(QStringLiteral("localhost"), port);
    return bindings;
}

void Listener::incomingConnection(qintptr descriptor) {
    std::unique_ptr<QTcpSocket> made(m_tls ? new QSslSocket : new QTcpSocket);
    if (!made->setSocketDescriptor(descriptor)) return;
    const QString address = made->peerAddress().toString();
    if (m_connections >= m_limits.connections ||
        (!made->peerAddress().isLoopback() && m_byAddress[address] >= m_limits.connectionsPerAddress)) {
        qCDebug(wireLog) << "turned away" << address << "with" << m_connections << "connections open";
        return;
    }

    QTcpSocket* socket = made.release();
    const QString route = routeOf(*socket);
    socket->setParent(this);
    m_handshaking[route] = socket;
    ++m_connections;
    ++m_byAddress[address];
    // The meter tells of the socket's end, since a closing WebSocket cuts all the connections of the socket itself.
    connect(new ByteMeter(socket), &QObject::destroyed, this, [this, address, route, socket] {
        if (m_handshaking.value(route) == socket) m_handshaking.remove(route);
        --m_connections;
        --m_byAddress[address];
        if (m_byAddress[address] == 0) m_byAddress.erase(address);
    });
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, socketBufferBytes);
    socket->setReadBufferSize(socketBufferBytes);
    auto* deadline = new QTimer(socket);
    connect(deadline, &QTimer::timeout, socket, &QObject::deleteLater);
    deadline->start(std::chrono::ceil<std::chrono::milliseconds>(m_limits.handshake));
    if (auto* secure = qobject_cast<QSslSocket*>(socket)) {
        connect(secure, &QSslSocket::errorOccurred, this, [this, secure](QAbstractSocket::SocketError error) {
            if (error != QAbstractSocket::SslInvalidUserDataError) return;
            if (!m_toldOfTls) emit tlsFailed(secure->errorString());
            m_toldOfTls = true;
            secure->deleteLater();
        });
        secure->setSslConfiguration(*m_tls);
        secure->startServerEncryption();
    }
    m_upgrader.handleConnection(socket);
}

// What this and `Peer` take for granted of QWebSocket is pinned by tests/netsync/BeneathWebSocketTest.cpp.
void Listener::handOver() {
    while (QWebSocket* socket = m_upgrader.nextPendingConnection()) {
        QTcpSocket* transport = m_handshaking.take(routeOf(*socket));
        if (!transport) {
            qCDebug(wireLog) << "no connection is known behind the WebSocket" << routeOf(*socket);
            socket->deleteLater();
            continue;
        }
        transport->disconnect(&m_upgrader);
        transport->setParent(socket);
        delete transport->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        socket->setMaxAllowedIncomingFrameSize(m_limits.frameBytes);
        socket->setMaxAllowedIncomingMessageSize(m_limits.frameBytes);
        qCDebug(wireLog) << "admitted" << routeOf(*socket);
        emit admitted(socket, transport);
    }
}

} // namespace welkin::net
