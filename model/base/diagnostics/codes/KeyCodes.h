#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// The keys of a scenery's weather.
enum class KeyCode {
    NoKeys,
    NoSuchKey,
    KeyBeforeStart,
    KeyTooLate,
    KeyHourTaken,
    KeyIsNotTimed,
    KeySetOffLater,
    KeyIsLegacy,
    KeyIsNotLegacy,
    FiguresTakeNoTime,
    KeyAdds,
    KeyCannotElevate,
    KeysExist,
    KeyShortened,
    KeyStillNamed,
    HourIsStart,
    KeysMovedWithStart,
    StepOutOfDate,
};

std::span<const Message> messagesOf(KeyCode area);

} // namespace welkin
