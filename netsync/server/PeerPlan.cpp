// What a connection may ask about the plan.

#include "model/open77/plan/PlanJson.h"
#include "netsync/link/PlanFrames.h"
#include "netsync/server/Peer.h"
#include "netsync/server/Planner.h"
#include "netsync/server/WireServer.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

void Peer::showPlan(const Json& id) {
    if (!mayAskForMuch(id)) return;
    checkRights();
    const Planner& planner = m_server.hub().planner();
    m_toldPlan = planner.revisionFor(isKnown());
    reply(id, livePlanJson(planner.shownTo(isKnown()), planner.now()));
}

void Peer::showForecast(const Json& id, const Json& message) {
    if (!mayAskForMuch(id)) return;
    const Hub& hub = m_server.hub();
    const bool namesBucket = message.contains("bucket");
    const authority::ScopeId bucket = namesBucket ? authority::bucketOf(authority::valueFrom(message["bucket"]))
                                                  : hub.authority().bucketOfPlayer(m_player);
    if (namesBucket && !bucket) return refuse(id, authority::refusal::invalidBucket);
    reply(id, {{"forecast", plan::comingStepsJson(hub.planner().forecastFor(bucket), hub.planner().now())}});
}

void Peer::tellOfNewPlan() {
    const Planner& planner = m_server.hub().planner();
    if (m_toldPlan == planner.revisionFor(isKnown())) return;
    m_toldPlan = planner.revisionFor(isKnown());
    Json message{{"event", events::plan}};
    message.update(livePlanJson(planner.shownTo(isKnown()), planner.now()));
    send(frameText(message));
}

} // namespace welkin::net
