#include "editor/live/Wording.h"

#include "model/sky/Calendar.h"
#include "netsync/rcon/RconLink.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace welkin {
namespace {

struct LiveWords {
    Q_DECLARE_TR_FUNCTIONS(Live)
};

QString drawText(const authority::Snapshot& scope) {
    if (!scope.randomWeather) return LiveWords::tr("weather pinned");
    if (!scope.nextWeatherIn) return LiveWords::tr("random weather");
    const double seconds = std::ceil(Seconds(*scope.nextWeatherIn).count());
    return seconds > 90 ? LiveWords::tr("next draw in %1 min").arg(std::round(seconds / 60))
                        : LiveWords::tr("next draw in %1 s").arg(seconds);
}

} // namespace

QString refusalText(const std::string& refusal) {
    const std::map<std::string, QString> texts{
        {authority::refusal::tooManyOverrides,
         LiveWords::tr("The server holds 64 overrides already. Clear one first.")},
        {authority::refusal::unknownBucket, LiveWords::tr("That bucket has no override.")},
        {authority::refusal::unknownWeather, LiveWords::tr("The server has no such preset.")},
        {authority::refusal::unavailable, LiveWords::tr("The server's weather authority is not running.")},
        {rcon::refusal::noCompanion,
         LiveWords::tr("Not sent: welkin_companion does not answer. Most likely it is missing from resources.load.")},
        {rcon::refusal::noAnswer,
         LiveWords::tr(
             "No answer came, so the change may or may not have been made. If none ever comes, check resources.load.")},
        {rcon::refusal::notOneCommand, LiveWords::tr("Not sent: that could be read as more than one command.")},
        {rcon::refusal::defaultScopeOnly, LiveWords::tr("Open77 does that only for the default scope.")},
        {net::refusal::notAttached, LiveWords::tr("Not sent: the server is not attached.")},
        {net::refusal::connectionLost, LiveWords::tr("No answer came. The change may or may not have been made.")},
        {net::refusal::notSaved,
         LiveWords::tr("Done, but the server cannot write its state file: a restart would lose it.")}};
    const auto found = texts.find(refusal);
    return found == texts.end() ? QString::fromStdString(refusal) : found->second;
}

ScopeText scopeText(const net::LiveScope& scope, Instant now) {
    const authority::Snapshot shown = scope.shown.at(now);
    ScopeText text{QString::fromStdString(clockText(std::chrono::floor<std::chrono::seconds>(shown.timeOfDay))),
                   QString::fromStdString(shown.weather)};
    if (shown.transitionProgress() < 1 && !shown.previousWeather.empty())
        text.weather = LiveWords::tr("%1 → %2").arg(QString::fromStdString(shown.previousWeather), text.weather);
    if (!scope.isSketchy)
        text.pace = LiveWords::tr("%1 · %2").arg(
            shown.frozen ? LiveWords::tr("clock frozen") : LiveWords::tr("rate %1").arg(QLocale().toString(shown.rate)),
            drawText(shown));
    if (scope.watchers) text.watchers = LiveWords::tr("%1 watching").arg(*scope.watchers);
    return text;
}

} // namespace welkin
