#pragma once

#include "model/maszyna/realday/RealDayPlan.h"

#include <QCoreApplication>

namespace welkin {

/// A day's reports in plain words.
class RealDayWording {
    Q_DECLARE_TR_FUNCTIONS(RealDayWording)

public:
    /// The hour on the scenery's clock, and the day if it is not that of the start.
    static QString hour(const scenery::RealDayPlan& plan, Seconds time);
    static QString kind(const metar::Period& period);
    static QString weather(const scenery::RealDayPlan::Row& row, Celsius air);
    static QString visibility(const scenery::RealDayPlan::Row& row);
    static QString clouds(const scenery::RealDayPlan::Row& row);
    static QString wind(const scenery::RealDayPlan::Row& row);
    static QString temperature(const scenery::RealDayPlan::Row& row);
    static QString use(scenery::RealDayPlan::Use use);
    static QString shift(std::chrono::minutes shift);
    /// What writing it would do.
    static QString outcome(const scenery::RealDayPlan& plan);
};

} // namespace welkin
