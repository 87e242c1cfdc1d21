#include "model/base/diagnostics/codes/ReportCodes.h"

namespace welkin {
namespace {

constexpr std::array reportMessages{
    Message{ReportCode::ReportAfterEntries, "report-after-entries", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "The game reads this report after the entries above it, not first. It will show: %1."),
            Fix::Repair},
    Message{ReportCode::ReportUnquoted, "report-unquoted", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Without quotes the game takes only the first word as the report. It will show: %1."),
            Fix::Repair},
    Message{ReportCode::CutByComment, "cut-by-comment", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "Outside quotes '//' starts a comment, so the game loses the rest of this line.")},
    Message{ReportCode::ReportNotUnderstood, "report-not-understood", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Nothing in '%1' is a group of a weather report, so it changes nothing.")},
    Message{
        ReportCode::SlashedCloudDropped, "slashed-cloud-dropped", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game drops the cloud layer '%1', whose amount or base was not measured."),
        Fix::Repair},
    Message{
        ReportCode::ConvectiveCloudCut, "convective-cloud-cut", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "The game keeps four layers, and with '%1' among them it drops the storm or towering cloud."),
        Fix::Repair},
    Message{ReportCode::ColourCodeReadAsSnow, "colour-code-read-as-snow", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is an airfield's colour code, but the game reads it as snowfall."),
            Fix::Repair},
    Message{ReportCode::WordReadAsWeather, "word-read-as-weather", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no weather code, but the game reads its first letters as one."),
            Fix::Repair},
    Message{ReportCode::NdvVisibilityIgnored, "ndv-visibility-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the visibility '%1' because of its 'NDV'."), Fix::Repair},
    Message{ReportCode::DirectionalVisibilityIgnored, "directional-visibility-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores '%1', although it is the only visibility given."),
            Fix::Repair},
    Message{ReportCode::KilometreVisibilityIgnored, "kilometre-visibility-ignored", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the visibility '%1', as it knows only metres and miles."),
            Fix::Repair},
    Message{
        ReportCode::LaterGroupOverrides, "later-group-overrides", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' is a minimum or a trend, but the game will show it in place of the prevailing value."),
        Fix::Repair},
    Message{ReportCode::BlowingSnowReadAsSnowfall, "blowing-snow-read-as-snowfall", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is snow raised from the ground, but the game will show snowfall."),
            Fix::Repair},
    Message{ReportCode::ForecastReadAsObservation, "forecast-read-as-observation", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is a forecast or a remark, but the game will show it as the present weather."),
            Fix::Repair},
    Message{
        ReportCode::SlashedWindIgnored, "slashed-wind-ignored", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game ignores the wind speed of '%1', whose direction was not measured."),
        Fix::Repair},
    Message{ReportCode::StationReadAsWeather, "station-read-as-weather", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is the station, but the game reads it as a weather code."),
            Fix::Repair},
    Message{
        ReportCode::WeatherReadAsStation, "weather-read-as-station", Severity::Warning,
        QT_TRANSLATE_NOOP("Diagnostic", "The game skips '%1': it takes any four letters at the start as the station."),
        Fix::Repair},
    Message{ReportCode::HailReadAsSnow, "hail-read-as-snow", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is hail in mild air, but the game will show snow."), Fix::Repair},
    Message{ReportCode::GroupReadAsVisibility, "group-read-as-visibility", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is a pressure, a date or a time, but the game reads it as the visibility."),
            Fix::Repair},
    Message{ReportCode::GroupReadAsTemperature, "group-read-as-temperature", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no temperature, but the game reads it as one."), Fix::Repair},
    Message{ReportCode::MisspeltGroup, "misspelt-group", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is taken to mean '%2'. The game may skip or misread it as it is written."),
            Fix::Repair},
    Message{ReportCode::IdleGroup, "idle-group", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic",
                              "'%1' is misspelt, and would add nothing to the present weather. It is left out."),
            Fix::Repair},
    Message{ReportCode::UnreadableGroup, "unreadable-group", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is no group of a weather report, and its meaning is not plain. The "
                                            "game may skip or misread it: correct it, or remove it.")},
    Message{ReportCode::SeveralReports, "several-reports", Severity::Warning,
            QT_TRANSLATE_NOOP("Diagnostic", "Another report begins at '%1'. The game takes one at a time, and would "
                                            "drop or mix the others: keep only one.")},
    Message{
        ReportCode::GroupLeftOut, "group-left-out", Severity::Note,
        QT_TRANSLATE_NOOP("Diagnostic",
                          "'%1' was left out of the report, so that the game shows the weather that was observed.")},
    Message{ReportCode::FogWithGoodVisibility, "fog-with-good-visibility", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "The game turns '%1' into ground fog that is as clear inside as the "
                                            "reported visibility, so little of it will show.")},
    Message{ReportCode::BoundTakenAsExact, "bound-taken-as-exact", Severity::Note,
            QT_TRANSLATE_NOOP("Diagnostic", "'%1' is only a bound, but it is taken as the exact visibility.")},
};
static_assert(isInOrderOfCodes(reportMessages));

} // namespace

std::span<const Message> messagesOf(ReportCode /*area*/) {
    return reportMessages;
}

} // namespace welkin
