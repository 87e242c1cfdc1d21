#pragma once

#include "netsync/access/Acl.h"
#include "netsync/link/Frames.h"
#include "netsync/server/Hub.h"
#include "netsync/server/Limits.h"

class QTcpSocket;
class QWebSocket;

namespace welkin::net {

class WireServer;

/// A server's frames are not masked, so the same bytes serve every watcher. QWebSocket would make them anew for each.
QByteArray webSocketFrame(const QString& text);

/// One connection, on the server's side. What describes a whole state is not queued for it: it is owed, and the
/// newest is sent when the connection has room.
class Peer : public QObject, private Subscriber {
    Q_OBJECT

public:
    Peer(WireServer& server, QWebSocket* socket, QTcpSocket* transport);
    ~Peer() override;

    bool isKnown() const { return m_principal.has_value(); }
    bool follows() const { return m_follows; }
    bool isDropped() const { return m_isDropped; }
    /// Null unless it is known.
    const Principal* principal() const { return m_principal ? &*m_principal : nullptr; }
    const QByteArray& key() const { return m_key; }
    Instant connectedAt() const { return m_connectedAt; }

    void oweScopes();
    void oweCatalogue();
    void checkRights();
    /// Sends what is owed, if the connection has room.
    void flush();
    /// Sends what is owed, and then WebSocket's goodbye.
    void close();

private:
    void deliver(const std::shared_ptr<const authority::Snapshot>& snapshot,
                 std::optional<authority::RequestId> request) override;
    bool isRemote() const override { return true; }

    void receive(const QString& text);
    void move(const Json& message);
    void moveWhenAllowed();
    void greet(const Json& id);
    void identify(const Json& id, const Json& message);
    void follow(const Json& id, const Json& message);
    void call(const Json& id, const Json& message);
    void command(const Json& id, const Json& message);
    void keys(const Json& id, const Json& message);
    void searchHistory(const Json& id, const Json& message);

    void showPlan(const Json& id);
    void showForecast(const Json& id, const Json& message);
    void tellOfNewPlan();
    /// For a long answer, which costs a stranger as much as many short ones. If not, it is refused.
    bool mayAskForMuch(const Json& id);

    void recordLogin(const QByteArray& key, const std::string& refusal);
    bool mayReadHistory() const;
    void tellOfNewHistory();

    Caller caller();
    Json rights() const;
    const Quota& quota() const;
    void reply(const Json& id, const Json& body);
    void refuse(const Json& id, const char* refusal);
    void send(const QString& text);
    void sendFrame(const QByteArray& frame);
    void drop();

    WireServer& m_server;
    QWebSocket* m_socket;
    QTcpSocket* m_transport;
    authority::PlayerId m_player;
    Instant m_connectedAt;
    TokenBucket m_messages;
    TokenBucket m_bytes;
    TokenBucket m_moves;
    std::optional<authority::Bucket> m_wantedBucket;
    QByteArray m_nonce;
    QByteArray m_key; ///< Proven, whether or not it is listed.
    std::optional<Principal> m_principal;
    Acl::Trouble m_aclTrouble = Acl::Trouble::None;
    std::shared_ptr<const authority::Snapshot> m_owedSnapshot;
    double m_lastLogNumber = 0;
    std::optional<std::int64_t> m_newestTold; ///< Of the history, once the peer has asked for that.
    std::optional<std::int64_t> m_toldPlan;   ///< Its revision, likewise.
    int m_searches = 0;
    bool m_greeted = false;
    bool m_follows = false;
    bool m_owesScopes = false;
    bool m_owesCatalogue = false;
    bool m_isSending = false;
    bool m_isDropped = false;
};

} // namespace welkin::net
