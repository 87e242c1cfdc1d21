#include "model/base/diagnostics/codes/RouteCodes.h"

namespace welkin {
namespace {

constexpr std::array routeMessages{
    Message{RouteCode::VertexLength, "vertex-length", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "A vertex takes 8 numbers, and this one has %1. Its triangles are not "
                                            "drawn, and the game may misread what follows.")},
    Message{RouteCode::BadCoordinate, "bad-coordinate", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is not a number, or lies far outside the game's world.")},
    Message{RouteCode::IncompleteTriangle, "incomplete-triangle", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This node ends before its last triangle has three vertices.")},
    Message{RouteCode::MissingNodeEnd, "missing-node-end", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The node above has no '%1', so the game takes this for a part of it.")},
    Message{RouteCode::IncompleteNode, "incomplete-node", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Some values are missing before this '%1', so the node is not drawn.")},
    Message{RouteCode::BinaryTerrainUnreadable, "sbt-unreadable", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "%1 is missing, or is no terrain of the present version, so the game passes over it.")},
    Message{RouteCode::BinaryTerrainBroken, "sbt-broken", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The terrain in %1 is cut off or broken near byte %2. What is sound is "
                                            "drawn. The game writes the file anew from the text, if it is removed.")},
    Message{RouteCode::FogTouchesNoTrack, "fog-touches-no-track", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "This ground fog touches no track: its top is at %1 m, and the lowest "
                                            "track at %2 m. Make it thicker, or raise the elevation.")},
    Message{RouteCode::FogWithoutElevation, "fog-without-elevation", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The tracks lie between %1 m and %2 m. Without an elevation this ground "
                                            "fog counts from wherever the player starts, which is now %3 m.")},
    Message{RouteCode::NotAScenery, "no-route", Severity::Error,
            QT_TRANSLATE_NOOP("Diagnostic", "Only a MaSzyna scenery has a route.")},
};
static_assert(isInOrderOfCodes(routeMessages));

} // namespace

std::span<const Message> messagesOf(RouteCode /*area*/) {
    return routeMessages;
}

} // namespace welkin
