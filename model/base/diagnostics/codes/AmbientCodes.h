#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// 1681-engine's clocks, tables and effects.
enum class AmbientCode {
    MissingField,
    NotPositive,
    NoDayKeys,
    MidnightSeam,
    AbruptColourStep,
    UnusualValue,
    NegativeWeight,
    KindNeverRolled,
    KindOverruledBySky,
    PlaceInTwoSkies,
    PlaceWithoutList,
    PlaceNotInTable,
    FadesNeverFinish,
    GradeOverCap,
    KindWithoutLook,
    KindNotPainted,
    PropNeverMoves,
    PropNeedsWind,
    OptionIgnored,
    OptionOutOfRange,
    UnknownLamp,
    CarriedLight,
    UnknownFeed,
    LampInExpression,
};

std::span<const Message> messagesOf(AmbientCode area);

} // namespace welkin
