#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// A scenery's terrain and tracks, and how its weather lies on them.
enum class RouteCode {
    VertexLength,
    BadCoordinate,
    IncompleteTriangle,
    MissingNodeEnd,
    IncompleteNode,
    BinaryTerrainUnreadable,
    BinaryTerrainBroken,
    FogTouchesNoTrack,
    FogWithoutElevation,
    NotAScenery,
};

std::span<const Message> messagesOf(RouteCode area);

} // namespace welkin
