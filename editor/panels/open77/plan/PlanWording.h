#pragma once

#include "netsync/link/LivePlan.h"

#include <QColor>
#include <QCoreApplication>

namespace welkin {

/// A server's plan in the user's words. Real times are on this computer's clock, unless a zone is named.
class PlanWording {
    Q_DECLARE_TR_FUNCTIONS(PlanWording)

public:
    /// `rain, pinned, game time 23:00`.
    static QString scene(const plan::Scene& scene);
    /// The name of the rule's scene, or else its settings.
    static QString whatOf(const plan::Rule& rule);
    /// `Every Friday, 20:00–23:00, Europe/Warsaw`.
    static QString whenOf(const plan::Rule& rule, Instant now);
    /// `23:00` today, `Fri 23:00` within the week, and else with the date.
    static QString realTime(Instant time, Instant now);
    /// `in 4 d 3 h`, to the minute.
    static QString wait(Instant time, Instant now);
    /// What holds, who made it, and until when.
    static QString hold(const net::LivePlan& plan, const plan::Hold& hold, Instant now);
    /// What becomes of a person's change, or has become of one.
    static QString whatWins(const plan::Hold& hold);
    /// As typed, with an underscore for each gap, since a name is one word.
    static std::string nameFrom(const QString& typed);
    static QString nameRule();
};

/// That of its weather.
QColor colourOfScene(const plan::Scene& scene);

QDateTime localDateTimeOf(Instant time);
Instant instantOf(const QDateTime& time);

/// The one that shows in that scope: of those that will go back, the last. Null if there is none.
const plan::Hold* foremostHold(const net::LivePlan& plan, authority::ScopeId scope);

} // namespace welkin
