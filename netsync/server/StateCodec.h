#pragma once

#include "model/open77/authority/Saved.h"
#include "model/open77/plan/Holds.h"

#include <QString>

namespace welkin::net {

/// The computer's clocks at one moment.
struct ComputerTime {
    Instant wall;        ///< It steps when it is corrected.
    Milliseconds uptime; ///< It never steps, but begins anew with each boot.
    std::string bootId;  ///< Empty where the system has none.

    static ComputerTime now();
    /// By the wall clock, so it moves by as much as that is corrected.
    Instant bootedAt() const { return wall - uptime; }
};

QByteArray encodeState(const authority::Saved& saved, const ComputerTime& now = ComputerTime::now(),
                       std::span<const plan::Hold> holds = {});
/// Its age is measured by the uptime if it was written since the last boot, and else by the wall clock.
tl::expected<authority::Saved, QString> decodeState(std::string_view text,
                                                    const ComputerTime& now = ComputerTime::now());
/// Of a text that `decodeState` takes.
std::vector<plan::Hold> holdsInState(std::string_view text);

} // namespace welkin::net
