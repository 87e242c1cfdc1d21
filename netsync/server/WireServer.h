#pragma once

#include "netsync/access/Acl.h"
#include "netsync/link/Frames.h"
#include "netsync/server/Hub.h"
#include "netsync/server/Listener.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace welkin::net {

class Peer;

struct Endpoint {
    QHostAddress address = QHostAddress::LocalHost;
    quint16 port = 0; ///< 0 picks a free one.
    std::optional<QSslConfiguration> tls;
    QStringList origins; ///< Of browser pages that may connect, beside loopback ones.
    Limits limits;
    authority::Clock wallClock = std::chrono::system_clock::now; ///< By which keys expire.
};

/// Serves a hub over WebSocket. Until it is given an ACL, anyone may watch and nobody may change anything.
class WireServer : public QObject {
    Q_OBJECT

public:
    static tl::expected<std::unique_ptr<WireServer>, QString> listen(Hub& hub, const Endpoint& endpoint);
    ~WireServer() override;

    QUrl url() const;
    /// Takes effect on open connections too.
    void setAcl(Acl acl);
    /// Lets admins add and revoke keys in that file.
    void manageKeysIn(const QString& aclPath) { m_aclPath = aclPath; }
    /// Another certificate for a server that has one. Open connections keep theirs.
    void renewTls(const QSslConfiguration& tls) { m_listener.renewTls(tls); }
    /// Admits no more, says goodbye to each connection, and runs the event loop at most that long while they end.
    void shutDown(std::chrono::milliseconds patience);

    std::size_t connectionCount() const { return m_peers.size(); }
    std::size_t adminConnectionCount() const { return m_known.size(); }

signals:
    /// A permission is about to be checked: the last chance to call `setAcl`.
    void aclNeeded();
    /// Someone may have changed the ACL's file over the wire. The history has that already.
    void keysManaged();

private:
    friend class Peer;

    WireServer(Hub& hub, const Endpoint& endpoint);

    Hub& hub() const { return m_hub; }
    const Acl& acl() const { return m_acl; }
    const Limits& limits() const { return m_limits; }
    const std::optional<QSslConfiguration>& tls() const { return m_listener.tls(); }
    QByteArrayList bindingsOf(const QTcpSocket& transport) const { return m_listener.bindingsOf(transport); }
    bool addFollower(Peer& peer);
    void forget(Peer& peer);
    Instant wallTime() const { return m_wallClock(); }
    void noteRights(Peer& peer);
    bool letsManageKeys(const Principal& principal) const;
    Json answerKeys(const Caller& caller, const Principal& principal, const Json& message);

    /// After the changes that are already waiting, so that a burst of them costs each watcher one message.
    void flushSoon(Peer& peer);
    void flush();
    void tellFollowersSoon();
    void tellFollowers();
    void keepLog(const LogEntry& entry);

    /// As it goes on the socket, made once for all the watchers of a scope.
    QByteArray frameOf(const std::shared_ptr<const authority::Snapshot>& snapshot);
    QString catalogueFrame(bool isKnown);
    /// `scopes`, and for the known `attached`.
    Json scopesJson(bool isKnown) const;
    Json attachedJson() const;
    QString scopesFrame(bool isKnown);
    /// The oldest kept entry after `number`, which it moves on, as the holder of `key` gets it. A key that is limited
    /// to some buckets gets only their changes.
    std::optional<QString> logFrameAfter(double& number, const QByteArray& key, const BucketLimit& readable) const;
    double lastLogNumber() const { return m_log.empty() ? 0 : m_log.back().first; }

    Hub& m_hub;
    Limits m_limits;
    authority::Clock m_wallClock;
    Acl m_acl;
    QString m_aclPath;
    Listener m_listener;
    std::unordered_set<Peer*> m_peers;
    std::unordered_set<Peer*> m_followers;
    std::unordered_set<Peer*> m_known;
    std::vector<Peer*> m_owed;
    std::unordered_map<std::shared_ptr<const authority::Snapshot>, QByteArray> m_frames;
    std::array<QString, 2> m_catalogueFrames; ///< For strangers and for the known.
    std::array<QString, 2> m_scopesFrames;    ///< Likewise, and only while followers are being told.
    std::deque<std::pair<double, LogEntry>> m_log;
    bool m_scopesChanged = false;
    bool m_countsChanged = false;
    Instant m_lastTold;
    QTimer m_flushing;
    QTimer m_telling;
    QTimer m_expiring;
};

} // namespace welkin::net
