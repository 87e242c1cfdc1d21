#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// The library of looks, and a weather that is pasted.
enum class LookCode {
    NoSuchLook,
    LookCompleted,
    BadLookName,
    LookExists,
    NotALook,
    BrokenLook,
    CannotRemoveLook,
    NoWeatherInText,
    HazeColourLeftOut,
};

std::span<const Message> messagesOf(LookCode area);

} // namespace welkin
