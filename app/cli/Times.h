#pragma once

#include "model/Units.h"

#include <QString>

#include <optional>

namespace welkin::cli {

/// Unix milliseconds, or ISO 8601, in UTC unless it says otherwise.
std::optional<Instant> parseInstant(const std::string& typed);

/// ISO 8601 in UTC, to the second.
QString instantText(Instant time);

} // namespace welkin::cli
