#pragma once

#include "netsync/server/Limits.h"

#include <QSslConfiguration>
#include <QTcpServer>
#include <QTcpSocket>
#include <QWebSocketServer>

#include <map>

namespace welkin::net {

/// Whether a browser page from `origin` may connect. Other clients send none.
bool isAllowedOrigin(const QString& origin, const QStringList& listed);

/// A child of each admitted socket. It hears of bytes before the WebSocket takes them, control frames included.
class ByteMeter : public QObject {
    Q_OBJECT

public:
    explicit ByteMeter(QTcpSocket* socket);

signals:
    void arrived(qint64 bytes);
};

/// Admits connections within the limits, and sees them through the TLS and WebSocket handshakes.
class Listener : public QTcpServer {
    Q_OBJECT

public:
    Listener(const Limits& limits, std::optional<QSslConfiguration> tls, QStringList origins);
    ~Listener() override;

    bool open(const QHostAddress& address, quint16 port);
    const std::optional<QSslConfiguration>& tls() const { return m_tls; }
    void renewTls(const QSslConfiguration& tls);
    /// Each way in which a client that has come straight to this server may name it in its proof.
    QByteArrayList bindingsOf(const QTcpSocket& transport) const;

signals:
    /// The receiver takes `socket`, which owns `transport`.
    void admitted(QWebSocket* socket, QTcpSocket* transport);
    /// Our own side of TLS does not work, as when the key is not the certificate's. Told once.
    void tlsFailed(const QString& reason);

private:
    void incomingConnection(qintptr descriptor) override;
    void handOver();

    Limits m_limits;
    std::optional<QSslConfiguration> m_tls;
    int m_connections = 0;
    bool m_toldOfTls = false;
    bool m_ownsLocalhost = false;
    std::unique_ptr<QTcpSocket> m_otherLoopback; ///< Bound, and never listening.
    std::map<QString, int> m_byAddress;
    QWebSocketServer m_upgrader{{}, QWebSocketServer::NonSecureMode};
    QHash<QString, QTcpSocket*> m_handshaking; ///< By route, since a WebSocket does not tell which socket it wraps.
};

} // namespace welkin::net
