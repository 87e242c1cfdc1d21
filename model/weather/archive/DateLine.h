#pragma once

#include "model/base/Units.h"

#include <optional>
#include <string_view>
#include <vector>

namespace welkin::archive {

/// A date that an archive prints beside its reports.
struct DateLine {
    /// More than one if the order of day and month is open. The reports' own days then decide.
    std::vector<std::chrono::year_month_day> dates;
    std::optional<std::chrono::minutes> timeOfDay;
};

/// The first date in upper-case text, such as `2027/06/15 04:30`, `202706150430`, `15.06.2027` or `JUNE 15, 2027`.
std::optional<DateLine> findDate(std::string_view text);

} // namespace welkin::archive
