#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// Refusals that an edit of any format can meet.
enum class EditCode {
    ValueOutOfRange,
    UnknownKey,
    WrongValueCount,
    CannotEncode,
    CannotEncodeTyped,
    WouldMixEncodings,
    LockedInclude,
    TextIsBroken,
    EditMissed,
};

std::span<const Message> messagesOf(EditCode area);

} // namespace welkin
