#pragma once

#include "model/open77/plan/Commands.h"
#include "netsync/link/LivePlan.h"
#include "netsync/rcon/CompanionResource.h"

#include <QStringList>

namespace welkin::rcon {

/// Our end of the companion resource's plan.lua. The companion stores the plan without reading it, and plays a list
/// of timed changes that is worked out here.
class CompanionPlan {
public:
    /// Someone else has changed the plan since it was read, and nothing was stored.
    static constexpr auto changedMeanwhile = "plan_changed";

    /// A new plan on its way. Each line is a command that lacks only its request's id, as `%1`.
    struct Upload {
        QStringList commands;
        QString revision;
        QByteArray plan;
    };

    /// Likewise.
    QString readCommand() const { return "welkin.plan %1 " + m_revision; }
    /// For the effect of an edit of the plan that was last taken.
    Upload uploadOf(const plan::Effect& effect, const QString& who) const;
    /// Of the reply to `readCommand`, or to an upload's last command. Nothing if this version cannot read it.
    std::optional<net::LivePlan> take(const companion_resource::Reply& reply, const Upload& uploaded = {});

    /// The server's time when the plan was last taken.
    Instant readAt() const { return m_readAt; }
    /// The companion changes it whenever there is news of the plan.
    const QString& stamp() const { return m_stamp; }

private:
    QString m_revision = QStringLiteral("none");
    QString m_stamp;
    Instant m_readAt;
    QByteArray m_plan; ///< As JSON.
};

} // namespace welkin::rcon
