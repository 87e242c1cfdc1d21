#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

/// METAR reports, and the days that are made of them.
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
    // Archives and forecasts.
    NoReports,
    TooManyReports,
    MixedStations,
    NoSuchStation,
    NothingToImport,
    UnreadableLine,
    ReportWithoutTime,
    BadPeriod,
    GroupSkipped,
    GroupRespelt,
    ReportMissing,
    ReportCorrected,
    ReportsDisagree,
    ReportsGap,
    ForecastReplaced,
    ForecastCancelled,
    ForecastOverruled,
    UnlikelyLeftOut,
    HourRepeated,
    NoReportAtStart,
    AllBeforeStart,
    PastLongestStory,
    FurtherFindings,
};

std::span<const Message> messagesOf(ReportCode area);

} // namespace welkin
