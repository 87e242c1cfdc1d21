#pragma once

#include "model/checks/Diagnostic.h"
#include "model/formats/metar/Report.h"

namespace welkin::metar {

/// Groups that the simulator misreads, and what to write instead. A note changes nothing.
struct Repair {
    Code cause;
    std::size_t begin; ///< Bytes of the report as given.
    std::size_t end;
    std::optional<std::string> replacement; ///< Empty drops the groups; nothing marks a note.
};

struct RepairedReport {
    std::string text; ///< The simulator reads this as the author meant the original.
    Report report;
    std::vector<Repair> repairs; ///< Only those that change the reading.
};

RepairedReport repairReport(std::string_view text);

} // namespace welkin::metar
