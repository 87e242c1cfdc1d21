#pragma once

#include "model/checks/Diagnostic.h"

namespace welkin {

/// A scenery's start time and weather events.
enum class EventCode {
    BadTime,
    CellUnderscores,
    CellRefused,
    SkyEmptiesMidway,
    ClockIsCurrent,
};

std::span<const Message> messagesOf(EventCode area);

} // namespace welkin
