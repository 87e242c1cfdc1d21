#pragma once

#include "model/weather/archive/Archive.h"
#include "model/weather/archive/Bulletins.h"

namespace welkin::archive {

struct DatedBulletin {
    const Bulletin* bulletin;
    Instant time;
};

/// Reads one station's bulletins, which come in the order of the text, into its periods and its findings.
void readStation(std::span<const DatedBulletin> bulletins, Station& station);

} // namespace welkin::archive
