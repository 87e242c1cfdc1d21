#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// METAR reports.
enum class ReportCode {
    ReportAfterEntries,
    ReportUnquoted,
    CutByComment,
    ReportNotUnderstood,
    SlashedCloudDropped,
    ConvectiveCloudCut,
    ColourCodeReadAsSnow,
    WordReadAsWeather,
    NdvVisibilityIgnored,
    DirectionalVisibilityIgnored,
    KilometreVisibilityIgnored,
    LaterGroupOverrides,
    BlowingSnowReadAsSnowfall,
    ForecastReadAsObservation,
    SlashedWindIgnored,
    StationReadAsWeather,
    WeatherReadAsStation,
    HailReadAsSnow,
    GroupReadAsVisibility,
    GroupReadAsTemperature,
    MisspeltGroup,
    IdleGroup,
    UnreadableGroup,
    SeveralReports,
    GroupLeftOut,
    FogWithGoodVisibility,
    BoundTakenAsExact,
};

std::span<const Message> messagesOf(ReportCode area);

} // namespace welkin
