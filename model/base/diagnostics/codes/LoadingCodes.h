#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// The loading of a scenery's ground.
enum class LoadingCode { GroundChanged, GroundTooDense };

std::span<const Message> messagesOf(LoadingCode area);

} // namespace welkin
