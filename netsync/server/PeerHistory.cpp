// A connection's part in the history: its login, and its questions.

#include "netsync/history/History.h"
#include "netsync/history/HistoryFrames.h"
#include "netsync/server/Peer.h"
#include "netsync/server/WireServer.h"

#include <QPointer>

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

constexpr int mostSearchesOfAPeer = 4;

} // namespace

void Peer::recordLogin(const QByteArray& key, const std::string& refusal) {
    const Caller who = caller();
    if (refusal.empty())
        m_server.hub().record(HistoryKind::Login, who, QStringLiteral("Logged in from %1").arg(who.address));
    else
        m_server.hub().recordRefusal(who, QStringLiteral("a login with the key ") + key.toBase64(), refusal);
}

bool Peer::mayReadHistory() const {
    return m_principal && authority::grants(m_principal->permissions, authority::permissionFor(historyRight));
}

void Peer::searchHistory(const Json& id, const Json& message) {
    const Caller reader = caller();
    const std::string denied = std::string(refusal::permissionDenied) + ':' + authority::permissionFor(historyRight);
    if (!mayReadHistory()) {
        m_server.hub().recordRefusal(reader, QStringLiteral("history"), denied);
        return refuse(id, denied.c_str());
    }
    std::optional<HistoryQuery> query = historyQueryFrom(message);
    if (!query) return refuse(id, refusal::invalidQuery);
    if (m_searches == mostSearchesOfAPeer) return refuse(id, "rate_limited");
    ++m_searches;
    query->readable = reader.buckets;
    History& history = m_server.hub().history();
    if (!m_newestTold) m_newestTold = history.newest();
    history.search(*query, [self = QPointer(this), id, denied](const Link::HistoryAnswer& answer) {
        if (!self) return;
        --self->m_searches;
        // The key may have been revoked meanwhile.
        self->reply(id, historyAnswerJson(self->mayReadHistory() ? answer : tl::make_unexpected(denied)));
    });
}

void Peer::tellOfNewHistory() {
    const std::int64_t newest = m_server.hub().history().newest();
    if (*m_newestTold == newest || !m_follows || !mayReadHistory()) return;
    m_newestTold = newest;
    send(frameText({{"event", events::recorded}}));
}

} // namespace welkin::net
