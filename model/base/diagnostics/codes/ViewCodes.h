#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// What is asked to be shown, and saved Moments.
enum class ViewCode {
    NoSuchObject,
    NoSuchPlace,
    NoSky,
    NoSuchPreset,
    OutOfMemory,
    WorkFailed,
    BadMoment,
    NewerMoment,
    NoMomentInPicture,
    MissingPicture,
    OtherPicture,
    PictureTooLarge,
    NoSuchPhase,
    MissingGround,
    OtherGround,
};

std::span<const Message> messagesOf(ViewCode area);

} // namespace welkin
