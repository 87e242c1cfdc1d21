#include "netsync/server/WireServer.h"

#include "netsync/history/History.h"
#include "netsync/server/KeyDesk.h"
#include "netsync/server/Peer.h"
#include "netsync/server/Planner.h"

#include <QEventLoop>

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

constexpr std::size_t keptLogEntries = 500;
constexpr Milliseconds followerInterval{50};

} // namespace

tl::expected<std::unique_ptr<WireServer>, QString> WireServer::listen(Hub& hub, const Endpoint& endpoint) {
    const QString address = endpoint.address.toString();
    if (!endpoint.tls && !endpoint.address.isLoopback())
        return tl::make_unexpected(
            tr("%1 is not a loopback address, so it needs TLS: give --cert and --key").arg(address));
    std::unique_ptr<WireServer> server(new WireServer(hub, endpoint));
    if (server->m_listener.open(endpoint.address, endpoint.port)) return server;
    return tl::make_unexpected(
        tr("cannot listen on %1, port %2: %3").arg(address).arg(endpoint.port).arg(server->m_listener.errorString()));
}

WireServer::WireServer(Hub& hub, const Endpoint& endpoint)
    : m_hub(hub), m_limits(endpoint.limits), m_wallClock(endpoint.wallClock),
      m_listener(endpoint.limits, endpoint.tls, endpoint.origins) {
    m_flushing.setSingleShot(true);
    m_telling.setSingleShot(true);
    connect(&m_flushing, &QTimer::timeout, this, &WireServer::flush);
    connect(&m_telling, &QTimer::timeout, this, &WireServer::tellFollowers);
    connect(&m_expiring, &QTimer::timeout, this, [this] {
        for (Peer* peer : std::unordered_set(m_known)) peer->checkRights();
    });
    connect(&m_listener, &Listener::admitted, this,
            [this](QWebSocket* socket, QTcpSocket* transport) { m_peers.insert(new Peer(*this, socket, transport)); });
    connect(&m_listener, &Listener::tlsFailed, this, [this](const QString& reason) {
        m_hub.logTrouble(tr("Nobody can connect with this certificate and key: %1").arg(reason));
    });
    connect(&hub, &Hub::logged, this, &WireServer::keepLog);
    connect(&hub.history(), &History::grew, this, &WireServer::tellFollowersSoon);
    connect(&hub.planner(), &Planner::changed, this, &WireServer::tellFollowersSoon);
    connect(&hub, &Hub::changed, this, [this] {
        m_scopesChanged = true;
        tellFollowersSoon();
    });
    connect(&hub, &Hub::playersChanged, this, [this] {
        m_countsChanged = true;
        tellFollowersSoon();
    });
    connect(&hub, &Hub::catalogueChanged, this, [this] {
        m_catalogueFrames = {};
        for (Peer* peer : m_peers) peer->oweCatalogue();
    });
}

WireServer::~WireServer() {
    m_owed.clear();
    qDeleteAll(std::exchange(m_peers, {}));
}

QUrl WireServer::url() const {
    QUrl url;
    url.setScheme(tls() ? QStringLiteral("wss") : QStringLiteral("ws"));
    url.setHost(m_listener.serverAddress().toString());
    url.setPort(m_listener.serverPort());
    return url;
}

void WireServer::setAcl(Acl acl) {
    m_acl = std::move(acl);
    for (Peer* peer : m_peers) peer->checkRights();
    if (m_acl.hasExpiringKeys())
        m_expiring.start(std::chrono::seconds(1));
    else
        m_expiring.stop();
}

void WireServer::shutDown(std::chrono::milliseconds patience) {
    m_listener.close();
    for (Peer* peer : std::unordered_set(m_peers)) peer->close();
    QEventLoop loop;
    QTimer looking;
    looking.callOnTimeout([&] {
        if (std::ranges::all_of(m_peers, &Peer::isDropped)) loop.quit();
    });
    looking.start(std::chrono::milliseconds(5));
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec();
}

void WireServer::noteRights(Peer& peer) {
    if (peer.isKnown())
        m_known.insert(&peer);
    else
        m_known.erase(&peer);
    m_countsChanged = true;
    tellFollowersSoon();
}

bool WireServer::letsManageKeys(const Principal& principal) const {
    return !m_aclPath.isEmpty() && authority::grants(principal.permissions, keysPermission);
}

Json WireServer::answerKeys(const Caller& caller, const Principal& principal, const Json& message) {
    if (!letsManageKeys(principal)) {
        const std::string denial = std::string(refusal::permissionDenied) + ':' + keysPermission;
        m_hub.recordRefusal(caller, "managing the keys", denial);
        return {{"refusal", denial}};
    }
    Json answer = answerKeyRequest(m_hub, caller, AclEdit(m_aclPath, principal, wallTime()), message);
    emit keysManaged();
    return answer;
}

bool WireServer::addFollower(Peer& peer) {
    const auto strangers = std::ranges::count(m_followers, false, &Peer::isKnown);
    if (!peer.isKnown() && strangers >= m_limits.anonymousFollowers) return false;
    m_followers.insert(&peer);
    return true;
}

void WireServer::forget(Peer& peer) {
    m_peers.erase(&peer);
    m_followers.erase(&peer);
    m_known.erase(&peer);
    std::erase(m_owed, &peer);
}

void WireServer::flushSoon(Peer& peer) {
    m_owed.push_back(&peer);
    if (m_owed.size() == 1) m_flushing.start(0);
}

void WireServer::flush() {
    for (Peer* peer : std::exchange(m_owed, {})) peer->flush();
    m_frames.clear();
}

void WireServer::tellFollowersSoon() {
    if (m_followers.empty() || m_telling.isActive()) return;
    const Milliseconds wait = std::max(m_lastTold + followerInterval - steadyNow(), Milliseconds(0));
    m_telling.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
}

void WireServer::tellFollowers() {
    m_lastTold = steadyNow();
    m_scopesFrames = {scopesFrame(false), scopesFrame(true)};
    // Even the timing of a message would tell a stranger when players come and go.
    for (Peer* peer : m_followers) {
        if (m_scopesChanged || (m_countsChanged && peer->isKnown()))
            peer->oweScopes();
        else
            peer->flush();
    }
    m_scopesFrames = {};
    m_scopesChanged = m_countsChanged = false;
}

/// Numbered by the microsecond, so that the numbers go on rising after a restart.
void WireServer::keepLog(const LogEntry& entry) {
    const double now = std::floor(steadyNow().time_since_epoch().count() * 1000);
    m_log.emplace_back(m_log.empty() ? now : std::max(now, m_log.back().first + 1), entry);
    if (m_log.size() > keptLogEntries) m_log.pop_front();
    tellFollowersSoon();
}

QByteArray WireServer::frameOf(const std::shared_ptr<const authority::Snapshot>& snapshot) {
    if (m_frames.size() > 2 * authority::maxOverrides) m_frames.clear();
    QByteArray& frame = m_frames[snapshot];
    if (frame.isEmpty()) frame = webSocketFrame(syncFrame(*snapshot));
    return frame;
}

QString WireServer::catalogueFrame(bool isKnown) {
    QString& frame = m_catalogueFrames[isKnown ? 1 : 0];
    if (frame.isEmpty()) {
        Catalogue catalogue = m_hub.catalogue();
        if (!isKnown) catalogue.commands = authority::weatherCommands();
        frame = frameText(catalogueJson(catalogue));
    }
    return frame;
}

Json WireServer::scopesJson(bool isKnown) const {
    const auto counts = isKnown ? m_hub.authority().playerCounts() : std::map<authority::ScopeId, int>();
    Json scopes = Json::array();
    for (const authority::Snapshot& snapshot : m_hub.authority().snapshots()) {
        scopes.push_back(scopeJson(snapshot));
        if (isKnown) scopes.back()["watchers"] = counts.at(snapshot.bucket);
    }
    Json json{{"scopes", scopes}};
    if (isKnown) json["attached"] = attachedJson();
    return json;
}

/// One for each key, with its oldest connection.
Json WireServer::attachedJson() const {
    std::vector<const Peer*> peers(m_known.begin(), m_known.end());
    std::ranges::sort(peers, {}, [](const Peer* peer) { return std::pair(peer->connectedAt(), peer->key()); });
    std::set<QByteArray> listed;
    Json attached = Json::array();
    for (const Peer* peer : peers) {
        if (listed.contains(peer->key())) continue;
        listed.insert(peer->key());
        attached.push_back({{"name", peer->principal()->name.toStdString()},
                            {"publicKey", peer->key().toBase64().toStdString()},
                            {"since", std::llround(peer->connectedAt().time_since_epoch().count())}});
    }
    return attached;
}

QString WireServer::scopesFrame(bool isKnown) {
    const QString& ready = m_scopesFrames[isKnown ? 1 : 0];
    if (!ready.isEmpty()) return ready;
    Json message{{"event", events::scopes}};
    message.update(scopesJson(isKnown));
    return frameText(message);
}

std::optional<QString> WireServer::logFrameAfter(double& number, const QByteArray& key,
                                                 const BucketLimit& readable) const {
    const auto isReadable = [&](const std::pair<double, LogEntry>& each) {
        return allows(readable, each.second.change ? each.second.change->scope() : std::nullopt);
    };
    const auto next = std::find_if(std::ranges::upper_bound(m_log, number, {}, &decltype(m_log)::value_type::first),
                                   m_log.end(), isReadable);
    if (next == m_log.end()) return std::nullopt;
    number = next->first;
    LogEntry entry = next->second;
    entry.isOwn = entry.key == key;
    Json json = logJson(entry, m_hub.authority().now());
    json["number"] = static_cast<std::int64_t>(number);
    return frameText(json);
}

} // namespace welkin::net
