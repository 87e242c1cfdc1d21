#include "model/open77/plan/Commands.h"
#include "netsync/link/PlanFrames.h"
#include "netsync/wire/WireLink.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

QString WireLink::whyNoPlan() const {
    if (!isAttached()) return tr("Not attached to a server.");
    return m_hasPlan ? limitation() : tr("This server is of a version of Welkin whose plan cannot be read here.");
}

QString WireLink::whyNotName() const {
    const std::string permission = authority::permissionFor(plan::namingCommand);
    if (!whyNoPlan().isEmpty() || authority::grants(m_permissions, permission)) return whyNoPlan();
    return tr("%1 does not have the permission %2.").arg(m_name, QString::fromStdString(permission));
}

void WireLink::readPlan(const std::function<void()>& done) {
    if (!m_socket) return done();
    ask({{"event", events::plan}}, [this, done](const Json& reply) {
        if (!reply.contains("refusal") || authority::textOf(reply, "refusal") == "unknown_event") takePlan(reply);
        done();
    });
}

void WireLink::takePlan(const Json& message) {
    const std::optional<LivePlan> live = livePlanFrom(message);
    m_hasPlan = live.has_value();
    setPlan(live.value_or(LivePlan()));
}

} // namespace welkin::net
