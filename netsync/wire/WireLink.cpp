#include "netsync/wire/WireLink.h"

#include "model/base/Log.h"
#include "netsync/access/Certificates.h"
#include "netsync/access/Proof.h"
#include "netsync/history/HistoryFrames.h"
#include "netsync/link/PlanFrames.h"

#include <QPointer>
#include <QWebSocket>

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;
using Phase = LinkStatus::Phase;
using namespace std::chrono_literals;

namespace {

constexpr quint64 largestIncomingFrame = 4 << 20;
constexpr Rate cautiousRate{5, 5};
constexpr Milliseconds longestCompensation = 2s;

} // namespace

WireLink::WireLink(Setup setup) : m_setup(std::move(setup)) {
    for (QTimer* timer : {&m_pacing, &m_refreshing, &m_patience, &m_retrying}) timer->setSingleShot(true);
    m_patience.setInterval(10s);
    connect(&m_pacing, &QTimer::timeout, this, &WireLink::pump);
    connect(&m_refreshing, &QTimer::timeout, this, &WireLink::follow);
    connect(&m_patience, &QTimer::timeout, this, [this] { lose(tr("The server does not answer"), true); });
    connect(&m_retrying, &QTimer::timeout, this, &WireLink::open);
}

WireLink::~WireLink() {
    if (m_socket) m_socket->disconnect(this);
}

void WireLink::open() {
    if (m_socket) return;
    m_retrying.stop();
    m_rate = cautiousRate;
    m_largestFrame = 1024;
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(largestIncomingFrame);
    m_socket->setMaxAllowedIncomingMessageSize(largestIncomingFrame);
    if (m_setup.tls) m_socket->setSslConfiguration(*m_setup.tls);
    connect(m_socket, &QWebSocket::connected, this, [this] {
        ask({{"event", events::hello}}, std::bind_front(&WireLink::identify, this));
    });
    connect(m_socket, &QWebSocket::textMessageReceived, this, &WireLink::receive);
    connect(m_socket, &QWebSocket::sslErrors, this, [this](const QList<QSslError>& errors) {
        const QList<QSslError> harmless = harmlessErrors(m_setup.tls.value_or(QSslConfiguration()));
        for (const QSslError& error : errors)
            if (!harmless.contains(error)) {
                lose(tr("The server's certificate is not trusted: %1").arg(error.errorString()), false);
                return;
            }
        m_socket->ignoreSslErrors(harmless);
    });
    // Queued, since the socket may not know the reason yet when it reports the end.
    const auto ended = [this, socket = QPointer(m_socket)] {
        if (!socket || socket != m_socket) return;
        const QAbstractSocket::SocketError error = socket->error();
        if (error == QAbstractSocket::ConnectionRefusedError)
            lose(tr("Connection refused: no server is running at that address"), true);
        else if (error == QAbstractSocket::RemoteHostClosedError || error == QAbstractSocket::UnknownSocketError)
            lose(tr("The server closed the connection"), true);
        else
            lose(socket->errorString(), true);
    };
    connect(m_socket, &QWebSocket::disconnected, this, ended, Qt::QueuedConnection);
    connect(m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, ended, Qt::QueuedConnection);
    m_patience.start();
    setStatus({Phase::Connecting});
    qCDebug(wireLog) << "dialling" << m_setup.url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery);
    m_socket->open(m_setup.url);
}

void WireLink::call(const authority::Call& call, OnAnswer done) {
    if (!isAttached()) {
        done(tl::make_unexpected(refusal::notAttached));
        return;
    }
    Json arguments = Json::array();
    std::ranges::transform(call.arguments, std::back_inserter(arguments), authority::valueJson);
    ask({{"event", events::call}, {"call", authority::infoOf(call.verb).name}, {"args", arguments}},
        [this, done = std::move(done)](const Json& reply) {
            const authority::Answer answer = answerFrom(reply);
            if (answer && m_setup.follows) showIfNewer(*answer);
            done(answer);
        });
}

void WireLink::command(const QString& line, authority::ScopeId scope, OnReply done) {
    if (!isAttached()) {
        done({false, refusal::notAttached});
        return;
    }
    Json message{{"event", events::command}, {"line", line.toStdString()}};
    if (scope) message["bucket"] = *scope;
    ask(std::move(message), [done = std::move(done)](const Json& reply) {
        done({memberOf(reply, "ok") == true, textOf(reply, reply.contains("refusal") ? "refusal" : "text")});
    });
}

void WireLink::history(const HistoryQuery& query, OnHistory done) {
    if (!isAttached()) return done(tl::make_unexpected(refusal::notAttached));
    ask(historyQueryJson(query), [done = std::move(done)](const Json& reply) { done(historyAnswerFrom(reply)); });
}

QString WireLink::whyNot(const authority::Call& call) const {
    if (!isAttached()) return tr("Not attached to a server.");
    const authority::CommandInfo& command = authority::commandFor(call);
    const std::string permission = authority::permissionFor(command.name);
    if (!command.restricted) return {};
    if (!allows(m_buckets, authority::bucketOf(call.bucket())))
        return tr("%1 is limited to these buckets: %2.").arg(m_name, bucketsText(*m_buckets));
    if (authority::grants(m_permissions, permission)) return {};
    if (m_name.isEmpty()) return limitation();
    return tr("%1 does not have the permission %2.").arg(m_name, QString::fromStdString(permission));
}

QString WireLink::limitation() const {
    if (!isAttached() || !m_name.isEmpty()) return {};
    if (!m_setup.identity) return tr("Watching only: a change needs an identity that the server's ACL lists.");
    if (m_isProofRefused)
        return tr("Watching only: the server saw another address or certificate than this computer "
                  "did. A proxy or a tunnel to another port does that.");
    if (m_aclTrouble == aclTrouble::brokenFile)
        return tr("Watching only: the server's ACL is broken, and grants nothing until it is put right. The server's "
                  "log says where.");
    if (m_aclTrouble == aclTrouble::faultyEntry)
        return tr("Watching only: this identity's entry in the server's ACL has a mistake, which the server's log "
                  "names.");
    if (m_aclTrouble == aclTrouble::expired) return tr("Watching only: this identity's key has expired.");
    return tr("Watching only: the server's ACL does not list this identity.");
}

void WireLink::askKeys(const KeyRequest& request, const OnKeys& done) {
    if (!isAttached()) {
        done(tl::make_unexpected(tr("Not attached to a server.")));
        return;
    }
    ask(keyRequestJson(request), [done](const Json& reply) {
        if (reply.contains("refusal"))
            done(tl::make_unexpected(stringOf(reply, reply.contains("text") ? "text" : "refusal")));
        else
            done(keyListFrom(reply));
    });
}

std::vector<AttachedAdmin> WireLink::attachedAdmins() const {
    return isAttached() ? m_attachedAdmins : std::vector<AttachedAdmin>();
}

void WireLink::ask(Json message, OnFrame done) {
    message["id"] = ++m_lastId;
    const QString text = frameText(message);
    if (text.toUtf8().size() > m_largestFrame) {
        done({{"refusal", "message_too_large"}});
        return;
    }
    m_queue.push_back({m_lastId, text, std::move(done)});
    pump();
}

/// Well within the server's limits, since a stalled network delivers in bunches.
void WireLink::pump() {
    const Rate pace{m_rate.perSecond * 0.9, std::max(m_rate.burst / 4, 3.0)};
    while (!m_queue.empty() && m_inFlight.size() < pace.burst) {
        if (!m_bucket.take(pace, steadyNow())) {
            m_pacing.start(static_cast<int>(1000 / pace.perSecond) + 1);
            return;
        }
        Outgoing next = std::move(m_queue.front());
        m_queue.pop_front();
        m_inFlight[next.id] = std::move(next.done);
        if (!m_patience.isActive()) m_patience.start();
        m_socket->sendTextMessage(next.text);
    }
}

void WireLink::receive(const QString& text) {
    const Json message = parseJson(text.toStdString()).value_or(Json());
    const std::string event = textOf(message, "event");
    if (event == events::catalogue) setCatalogue(catalogueFrom(message));
    if (event == events::scopes) takeScopes(message);
    if (event == events::plan) takePlan(message);
    if (event == events::rights) takeRights(message);
    if (event == events::recorded) emit historyGrew();
    if (event == events::log) {
        m_lastLogNumber = numberIn(message, "number");
        emit logged(logFrom(message, steadyNow()));
    }
    if (event != events::reply) return;
    const auto id = authority::wholeNumberOf(numberIn(message, "id"), 1, 0x1p53);
    const auto asked = m_inFlight.extract(id.value_or(0));
    if (!asked) return;
    if (m_inFlight.empty())
        m_patience.stop();
    else
        m_patience.start();
    pump();
    asked.mapped()(message);
}

void WireLink::identify(const Json& hello) {
    if (!m_socket) return;
    if (hello.contains("refusal")) {
        lose(tr("The server refused: %1").arg(stringOf(hello, "refusal")), true);
        return;
    }
    if (memberOf(hello, "version") != wireVersion) {
        lose(tr("The server speaks another version of Welkin's protocol"), false);
        return;
    }
    m_largestFrame = numberIn(hello, "maxFrameBytes", m_largestFrame);
    takeRights(hello);
    if (!m_setup.identity) {
        attach();
        return;
    }
    if (!m_setup.tls && !m_socket->peerAddress().isLoopback()) {
        lose(tr("An identity is never used over ws:// beyond this computer; use wss://"), false);
        return;
    }
    const QByteArray binding = m_setup.tls ? bindingOf(m_socket->sslConfiguration().peerCertificate())
                                           : bindingOf(m_socket->peerAddress(), m_socket->peerPort());
    // Decoded and encoded again, so that the server cannot slip a line of its choice into what is signed.
    const QByteArray nonce = fromBase64(textOf(hello, "nonce")).toBase64();
    const Json proof{{"event", events::identify},
                     {"publicKey", m_setup.identity->publicKey().toBase64().toStdString()},
                     {"signature", m_setup.identity->sign(proofText(nonce, binding)).toBase64().toStdString()}};
    ask(proof, [this](const Json& reply) {
        if (!m_socket) return;
        m_isProofRefused = textOf(reply, "refusal") == "invalid_proof";
        attach();
    });
}

void WireLink::attach() {
    if (m_setup.follows) {
        readPlan([] {});
        follow();
    } else {
        setStatus({Phase::Attached, m_name});
    }
}

/// Asked again and again, it measures the round trip, corrects the clocks and shows that the server is alive.
void WireLink::follow() {
    ask({{"event", events::follow}, {"after", m_lastLogNumber}}, [this, sent = steadyNow()](const Json& reply) {
        if (!m_socket) return;
        if (reply.contains("refusal")) {
            lose(tr("The server refused: %1").arg(stringOf(reply, "refusal")), true);
            return;
        }
        m_roundTrip = steadyNow() - sent;
        m_failures = 0;
        m_refreshing.start(5s);
        takeScopes(reply);
        setStatus({Phase::Attached, m_name, m_roundTrip});
    });
}

void WireLink::takeRights(const Json& rights) {
    m_name = stringOf(rights, "name");
    qCDebug(wireLog) << "known to the server as" << m_name;
    m_aclTrouble = textOf(rights, "trouble");
    m_permissions = textsOf(rights, "permissions");
    m_buckets = limitsFrom(rights).value_or(KeyLimits()).buckets;
    m_managesKeys = memberOf(rights, "managesKeys") == true;
    m_rate = {std::clamp(numberIn(rights, "messagesPerSecond"), 1.0, 1e5), std::max(numberIn(rights, "burst"), 1.0)};
    if (isAttached()) setStatus({Phase::Attached, m_name, m_roundTrip});
}

void WireLink::takeScopes(const Json& message) {
    const Milliseconds latency = std::min(m_roundTrip.value_or(Milliseconds(0)) / 2, longestCompensation);
    std::vector<authority::Bucket> buckets;
    bool hasDefault = false;
    for (const Json& each : memberOf(message, "scopes")) {
        const std::optional<authority::Snapshot> snapshot = scopeFrom(each);
        if (!snapshot || buckets.size() > authority::maxOverrides) continue;
        hasDefault = hasDefault || !snapshot->bucket;
        if (snapshot->bucket) buckets.push_back(*snapshot->bucket);
        showScope(snapshot->after(latency)).watchers = authority::wholeNumberOf(numberIn(each, "watchers", -1), 0, 1e9);
    }
    m_attachedAdmins.clear();
    const std::string ownKey = m_setup.identity ? m_setup.identity->publicKey().toBase64().toStdString() : "";
    for (const Json& each : memberOf(message, "attached"))
        m_attachedAdmins.push_back({stringOf(each, "name"), Instant(Milliseconds(numberIn(each, "since"))),
                                    textOf(each, "publicKey") == ownKey});
    if (hasDefault)
        keepOverrides(buckets);
    else
        dropScopes();
    emit scopesChanged();
}

/// The list of scopes comes a moment after the answer to one's own change.
void WireLink::showIfNewer(const authority::State& state) {
    const auto held = scopes().find(state.bucket);
    if (held != scopes().end() && !authority::isStale(held->second.shown.received(), state)) return;
    showScope(state);
    keepOverrides(state.buckets);
    emit scopesChanged();
}

void WireLink::lose(const QString& why, bool retries) {
    QWebSocket* socket = std::exchange(m_socket, nullptr);
    if (!socket) return;
    qCDebug(wireLog) << "connection lost:" << why;
    socket->disconnect(this);
    socket->deleteLater();
    for (QTimer* timer : {&m_pacing, &m_refreshing, &m_patience}) timer->stop();
    m_roundTrip.reset();
    const auto inFlight = std::exchange(m_inFlight, {});
    const auto unsent = std::exchange(m_queue, {});
    const bool waits = retries && m_setup.follows;
    if (waits) {
        m_retrying.start(backOff(m_failures));
        ++m_failures;
    }
    setStatus({waits ? Phase::Waiting : Phase::Failed, why});
    for (const auto& each : inFlight) each.second({{"refusal", refusal::connectionLost}});
    for (const Outgoing& each : unsent) each.done({{"refusal", refusal::notAttached}});
}

} // namespace welkin::net
