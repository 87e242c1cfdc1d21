#pragma once

#include "model/checks/Diagnostic.h"

namespace welkin {

/// The entries of a weather section, and `atmo`.
enum class SectionCode {
    DecimalComma,
    NotANumber,
    MissingValue,
    UnknownWord,
    NoBreakSpace,
    UnknownGenus,
    OutOfRange,
    LayersCut,
    TransitionIgnored,
    NewerEntry,
    SkyNotLoaded,
    ShortAtmo,
    RandomFogRange,
    RandomOvercast,
    AtmoCancelled,
    FogRangeFixed,
    OvercastFixed,
    FifthLayer,
    NoSuchLayer,
    NotAnEntry,
    AtmoIsCancelled,
    CannotUnset,
};

std::span<const Message> messagesOf(SectionCode area);

} // namespace welkin
