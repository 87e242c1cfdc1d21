#pragma once

#include "model/maszyna/days/DayPlan.h"

#include <QCoreApplication>

namespace welkin {

/// A day's reports in plain words.
class DayWording {
    Q_DECLARE_TR_FUNCTIONS(DayWording)

public:
    /// The hour on the scenery's clock, and the day if it is not that of the start.
    static QString hour(const scenery::DayPlan& plan, Seconds time);
    static QString kind(const metar::Period& period);
    static QString weather(const scenery::DayPlan::Row& row, Celsius air);
    static QString visibility(const scenery::DayPlan::Row& row);
    static QString clouds(const scenery::DayPlan::Row& row);
    static QString wind(const scenery::DayPlan::Row& row);
    static QString temperature(const scenery::DayPlan::Row& row);
    static QString use(scenery::DayPlan::Use use);
    static QString shift(std::chrono::minutes shift);
    /// What writing it would do.
    static QString outcome(const scenery::DayPlan& plan);
};

} // namespace welkin
