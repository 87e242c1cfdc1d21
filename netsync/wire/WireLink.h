#pragma once

#include "netsync/access/Identity.h"
#include "netsync/link/Frames.h"
#include "netsync/link/TokenBucket.h"

#include <QSslConfiguration>
#include <QTimer>

#include <deque>

class QWebSocket;

namespace welkin::net {

/// A connection to `welkin-server`, over WebSocket.
class WireLink : public Link {
    Q_OBJECT

public:
    struct Setup {
        QUrl url;
        std::optional<Identity> identity;
        std::optional<QSslConfiguration> tls;
        bool follows = true;
    };

    explicit WireLink(Setup setup);
    ~WireLink() override;

    void open() override;
    void call(const authority::Call& call, OnAnswer done) override;
    void command(const QString& line, authority::ScopeId scope, OnReply done) override;
    void history(const HistoryQuery& query, OnHistory done) override;
    QString whyNot(const authority::Call& call) const override;
    QString limitation() const override;
    QString whyNoPlan() const override;
    QString whyNotName() const override;
    void readPlan(const std::function<void()>& done) override;
    bool managesKeys() const override { return isAttached() && m_managesKeys; }
    void askKeys(const KeyRequest& request, const OnKeys& done) override;
    std::vector<AttachedAdmin> attachedAdmins() const override;

private:
    using OnFrame = std::function<void(const Json&)>;
    struct Outgoing {
        std::int64_t id;
        QString text;
        OnFrame done;
    };

    void ask(Json message, OnFrame done);
    void pump();
    void receive(const QString& text);
    void identify(const Json& hello);
    void follow();
    void attach();
    void takeRights(const Json& rights);
    void takeScopes(const Json& message);
    void takePlan(const Json& message);
    void showIfNewer(const authority::State& state);
    void lose(const QString& why, bool retries);

    Setup m_setup;
    QWebSocket* m_socket = nullptr;
    std::deque<Outgoing> m_queue;
    std::map<std::int64_t, OnFrame> m_inFlight;
    std::int64_t m_lastId = 0;
    double m_lastLogNumber = 0;
    Rate m_rate{};
    double m_largestFrame = 0;
    TokenBucket m_bucket;
    std::optional<Milliseconds> m_roundTrip;
    QString m_name; ///< Empty while the server does not know the identity.
    std::string m_aclTrouble;
    bool m_isProofRefused = false;
    std::vector<std::string> m_permissions;
    BucketLimit m_buckets;
    bool m_hasPlan = true;
    bool m_managesKeys = false;
    std::vector<AttachedAdmin> m_attachedAdmins;
    int m_failures = 0;
    QTimer m_pacing;
    QTimer m_refreshing;
    QTimer m_patience;
    QTimer m_retrying;
};

} // namespace welkin::net
