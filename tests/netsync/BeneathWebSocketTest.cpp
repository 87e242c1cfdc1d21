// A `Peer` writes its frames to the TCP socket beneath Qt's WebSocket. These pin what that takes for granted of Qt.
// If one fails after an upgrade of Qt, `Listener::handOver` and `Peer::sendFrame` have to follow.
#include "netsync/server/Listener.h"
#include "netsync/server/Peer.h"
#include "tests/support/ServerProcess.h"

#include <QPointer>
#include <QWebSocket>

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

class BeneathWebSocket : public testing::Test {
protected:
    struct Admitted {
        std::unique_ptr<QWebSocket> socket;
        QPointer<QTcpSocket> transport;
    };

    void SetUp() override {
        QObject::connect(&listener, &net::Listener::admitted, [this](QWebSocket* socket, QTcpSocket* transport) {
            admitted.push_back({std::unique_ptr<QWebSocket>(socket), transport});
        });
        ASSERT_TRUE(listener.open(QHostAddress::LocalHost, 0));
    }

    /// It offers compression, as every browser does.
    void beginHandshake(QTcpSocket& client) {
        client.connectToHost(QHostAddress::LocalHost, listener.serverPort());
        client.write("GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                     "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
                     "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n");
    }

    static QByteArray headersOf(QTcpSocket& client) {
        EXPECT_TRUE(comesTrue([&] { return client.peek(4096).contains("\r\n\r\n"); }));
        return client.read(client.peek(4096).indexOf("\r\n\r\n") + 4);
    }

    static QByteArray receive(QTcpSocket& client, qsizetype size) {
        EXPECT_TRUE(comesTrue([&] { return client.bytesAvailable() >= size; }));
        return client.readAll();
    }

    net::Listener listener{{}, std::nullopt, {}};
    std::vector<Admitted> admitted;
};

TEST_F(BeneathWebSocket, QtAgreesToNoExtensionAndFramesTextAsWeDo) {
    QTcpSocket client;
    beginHandshake(client);
    EXPECT_FALSE(headersOf(client).toLower().contains("extensions"));
    ASSERT_EQ(admitted.size(), 1);
    for (const int length : {1, 125, 126, 65535, 65536}) {
        const QString text(length, u'x');
        const QByteArray ours = net::webSocketFrame(text);
        admitted[0].socket->sendTextMessage(text);
        EXPECT_TRUE(receive(client, ours.size()) == ours) << length;
    }
}

TEST_F(BeneathWebSocket, QtsOwnFramesQueueBehindOursAndNeverCutIntoThem) {
    QTcpSocket client;
    beginHandshake(client);
    headersOf(client);
    ASSERT_EQ(admitted.size(), 1);
    const QByteArray large = net::webSocketFrame(QString(8 << 20, u'x'));
    admitted[0].transport->write(large);
    admitted[0].transport->flush();
    ASSERT_GT(admitted[0].transport->bytesToWrite(), 0);
    admitted[0].socket->ping("a");
    const QByteArray received = receive(client, large.size() + 3);
    EXPECT_TRUE(received.startsWith(large));
    EXPECT_EQ(received.mid(large.size()).toHex(), "890161");
}

TEST_F(BeneathWebSocket, EachIsPairedWithItsOwnTransportWhichOutlivesAClose) {
    std::array<QTcpSocket, 8> clients;
    for (QTcpSocket& each : clients) beginHandshake(each);
    ASSERT_TRUE(comesTrue([&] { return admitted.size() == clients.size(); }));
    for (const Admitted& each : admitted) {
        each.socket->sendTextMessage(QString::number(each.transport->peerPort()));
        EXPECT_EQ(each.transport->parent(), each.socket.get());
    }
    for (QTcpSocket& each : clients) {
        headersOf(each);
        const QByteArray own = net::webSocketFrame(QString::number(each.localPort()));
        EXPECT_EQ(receive(each, own.size()), own);
        each.abort();
    }
    // A peer keeps a plain pointer to its transport, so Qt must not delete that.
    for (Admitted& each : admitted) {
        ASSERT_TRUE(comesTrue([&] { return each.socket->state() == QAbstractSocket::UnconnectedState; }));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        EXPECT_TRUE(each.transport);
        each.socket.reset();
        EXPECT_FALSE(each.transport);
    }
}

} // namespace
} // namespace welkin::test
