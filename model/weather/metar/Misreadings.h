#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/weather/metar/Report.h"

namespace welkin::metar {

/// Groups `first` up to `last`, which the simulator does not read as they were meant.
struct Misreading {
    Code cause;
    std::size_t first;
    std::size_t last;
    std::optional<std::string> replacement; ///< Empty drops the groups. Nothing if their meaning is not plain.
    bool isSlip = false; ///< The groups are malformed, which is worth saying even if the weather comes out right.
};

using Misreadings = std::vector<Misreading>;

/// Compares the simulator's reading of upper-case groups, `kinds`, with the rules of the METAR code.
/// The groups must be views into one text.
Misreadings findMisreadings(const Groups& groups, const std::vector<GroupKind>& kinds);

/// The groups once every replacement but that of `except` is made. `sources` receives the index that each one had.
Groups respelt(const Groups& groups, const Misreadings& misreadings, const Misreading* except = nullptr,
               std::vector<std::size_t>* sources = nullptr);

} // namespace welkin::metar
