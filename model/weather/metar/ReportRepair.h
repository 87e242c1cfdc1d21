#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/weather/metar/Report.h"

namespace welkin::metar {

/// Groups that the simulator misreads, and what to write instead.
struct Repair {
    Code cause;
    std::size_t begin; ///< Bytes of the report as given.
    std::size_t end;
    std::optional<std::string> replacement; ///< Empty drops the groups; nothing leaves them as they are.

    /// Those of the message, given the groups as they are to be shown.
    QStringList arguments(const QString& groups) const;
};

struct RepairedReport {
    std::string text; ///< The simulator reads this as the author meant the original.
    Report report;
    std::vector<Repair> repairs; ///< Those that change the reading, and every malformed group.

    /// Whether more reports follow the first, which is the only one read.
    bool holdsSeveral() const;
};

RepairedReport repairReport(std::string_view text);

} // namespace welkin::metar
