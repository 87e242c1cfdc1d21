#pragma once

#include "model/base/diagnostics/Diagnostic.h"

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
    GeneratedWeather,
    UnknownClimate,
    ClimateKindIsKeyword,
    SkyNotLoaded,
    ShortAtmo,
    RandomFogRange,
    RandomOvercast,
    AtmoCancelled,
    SectionAdded,
    AtmoOutOfStep,
    NoSectionToFollow,
    NeitherYesNorNo,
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
