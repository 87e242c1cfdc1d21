#pragma once

#include "model/base/Units.h"

#include <array>
#include <optional>
#include <string_view>

namespace welkin {

enum class Genus {
    Cumulus,
    ToweringCumulus,
    Cumulonimbus,
    Stratocumulus,
    Stratus,
    Nimbostratus,
    Altocumulus,
    Altostratus,
    Cirrus,
    Cirrostratus,
    Cirrocumulus,
};

struct GenusTraits {
    Genus genus;
    std::string_view name;
    std::string_view abbreviation;
    Metres base;
    Metres depth;
    Fraction opacity; ///< How much a full layer adds to the legacy overcast.
};

inline constexpr std::array<GenusTraits, 11> genera{{
    {Genus::Cumulus, "cumulus", "cu", 1100, 1200, 0.80F},
    {Genus::ToweringCumulus, "towering_cumulus", "tcu", 900, 4000, 0.90F},
    {Genus::Cumulonimbus, "cumulonimbus", "cb", 800, 9000, 1},
    {Genus::Stratocumulus, "stratocumulus", "sc", 900, 600, 0.85F},
    {Genus::Stratus, "stratus", "st", 300, 450, 1},
    {Genus::Nimbostratus, "nimbostratus", "ns", 500, 3000, 1},
    {Genus::Altocumulus, "altocumulus", "ac", 3500, 400, 0.50F},
    {Genus::Altostratus, "altostratus", "as", 4000, 1500, 0.60F},
    {Genus::Cirrus, "cirrus", "ci", 8000, 800, 0.15F},
    {Genus::Cirrostratus, "cirrostratus", "cs", 8500, 700, 0.25F},
    {Genus::Cirrocumulus, "cirrocumulus", "cc", 7500, 300, 0.20F},
}};

constexpr const GenusTraits& traits(Genus genus) {
    return genera[static_cast<std::size_t>(genus)];
}

/// The genus of a lower-case name or abbreviation.
constexpr std::optional<Genus> genusNamed(std::string_view word) {
    for (const GenusTraits& each : genera)
        if (word == each.name || word == each.abbreviation) return each.genus;
    if (word == "toweringcumulus") return Genus::ToweringCumulus;
    return std::nullopt;
}

} // namespace welkin
