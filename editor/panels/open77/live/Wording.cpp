#include "editor/panels/open77/live/Wording.h"

#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/plan/Commands.h"
#include "model/weather/Calendar.h"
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
    return seconds > 90 ? LiveWords::tr("new weather in %1 min").arg(std::round(seconds / 60))
                        : LiveWords::tr("new weather in %1 s").arg(seconds);
}

} // namespace

QString refusalText(const std::string& refusal) {
    QString whole = QString::fromStdString(refusal);
    const QString head = whole.section(u':', 0, 0);
    const QString detail = whole.section(u':', 1).trimmed();
    if (head == net::refusal::permissionDenied) return LiveWords::tr("That needs the permission %1.").arg(detail);
    if (head == u"usage") return LiveWords::tr("Write it as: %1").arg(detail);
    // Only the server knows what these list, and it says so in English.
    const std::map<std::string, QString> listing{
        {authority::refusal::unknownWeather, LiveWords::tr("The server has no such preset.")},
        {plan::refusal::unknownScene, LiveWords::tr("The server has no such scene.")},
        {"unknown_bucket_name", LiveWords::tr("No bucket has that name.")},
        {authority::refusal::invalidArgument, LiveWords::tr("The server does not take that value.")},
        {plan::refusal::invalidLength, LiveWords::tr("That is too short or too long.")},
        {plan::refusal::full, LiveWords::tr("The plan is full. Remove something first.")}};
    if (const auto found = listing.find(head.toStdString()); found != listing.end())
        return detail.isEmpty() ? found->second : QStringLiteral("%1 (%2)").arg(found->second, detail);
    const QString badTransition = LiveWords::tr("A transition lasts from 0 to 300 seconds.");
    const QString badTime = LiveWords::tr("Write a time from 00:00 to 23:59, with or without seconds.");
    const std::map<std::string, QString> texts{
        {authority::refusal::tooManyOverrides,
         LiveWords::tr("64 buckets have their own weather already. Return one to Default first.")},
        {authority::refusal::unknownBucket, LiveWords::tr("That bucket has no weather of its own.")},
        {authority::refusal::unavailable, LiveWords::tr("The server's weather authority is not running.")},
        {authority::refusal::invalidBucket, LiveWords::tr("A bucket is a whole number from 0 to 4294967295.")},
        {authority::refusal::rateOutOfRange, LiveWords::tr("A rate is a number from 0 to 120.")},
        {authority::refusal::invalidTransition, badTransition},
        {authority::refusal::transitionOutOfRange, badTransition},
        {plan::refusal::invalidName, PlanWording::nameRule()},
        {plan::refusal::nameTaken, LiveWords::tr("Another bucket has that name.")},
        {plan::refusal::sceneInUse, LiveWords::tr("A rule applies that scene. Change or remove the rule first.")},
        {plan::refusal::unknownRule, LiveWords::tr("The server has no such rule. Someone may have just changed it.")},
        {plan::refusal::notRunning, LiveWords::tr("That rule is not running.")},
        {plan::refusal::unknownZone, LiveWords::tr("The server does not know that time zone.")},
        {plan::refusal::inThePast, LiveWords::tr("That time is over.")},
        {plan::refusal::invalidDays,
         LiveWords::tr("Write days as fri, sat,sun, mon-fri or daily, or a date that is near as YYYY-MM-DD.")},
        {plan::refusal::cannotBeTimed, LiveWords::tr("That cannot be made to last for a time.")},
        {plan::refusal::unknownStep, LiveWords::tr("The forecast has no such step.")},
        {plan::refusal::invalidReport, LiveWords::tr("That tells neither the wind nor the sky, as a METAR does.")},
        {"command_takes_no_bucket", LiveWords::tr("That command takes no bucket.")},
        {authority::refusal::invalidTime, badTime},
        {plan::refusal::noForecast, LiveWords::tr("That bucket has no forecast.")},
        {plan::refusal::notKept, LiveWords::tr("Not done: the server cannot store its plan.")},
        {net::refusal::unknownCommand, LiveWords::tr("The server has no such command.")},
        {"invalid time", badTime},
        {"rate_limited", LiveWords::tr("Not done: too much was asked of the server at once.")},
        {"command_failed", LiveWords::tr("The command's script has failed. The log has its error.")},
        {"resource_stopped", LiveWords::tr("The resource stopped before its command had finished.")},
        {"unknown_resource", LiveWords::tr("The server has no such resource.")},
        {"no_client_script", LiveWords::tr("There is no simulated player, since no client script is running.")},
        {rcon::refusal::noCompanionResource,
         LiveWords::tr("Not sent: welkin_companion does not answer. Most likely it is missing from resources.load.")},
        {rcon::refusal::noAnswer,
         LiveWords::tr(
             "No answer came, so the change may or may not have been made. If none ever comes, check resources.load.")},
        {rcon::refusal::notOneCommand, LiveWords::tr("Not sent: that could be read as more than one command.")},
        {rcon::refusal::defaultScopeOnly, LiveWords::tr("Open77 does that only for Default, not for a bucket.")},
        {net::refusal::notAttached, LiveWords::tr("Not sent: the server is not attached.")},
        {net::refusal::connectionLost, LiveWords::tr("No answer came. The change may or may not have been made.")},
        {net::refusal::notSaved,
         LiveWords::tr("Done, but the server cannot write its state file: a restart would lose it.")}};
    for (const std::string& key : {refusal, head.toStdString()})
        if (const auto found = texts.find(key); found != texts.end()) return found->second;
    return whole;
}

QString replyText(const authority::CommandReply& reply) {
    return reply.ok ? QString::fromStdString(reply.text) : refusalText(reply.text);
}

QString statusText(const net::LinkStatus& status, const QString& address) {
    switch (status.phase) {
    case net::LinkStatus::Phase::Waiting: return status.detail + u'\n' + LiveWords::tr("Trying again…");
    case net::LinkStatus::Phase::Failed: return status.detail;
    case net::LinkStatus::Phase::Attached: break;
    default: return LiveWords::tr("Connecting to %1…").arg(address);
    }
    QStringList parts{address};
    if (!status.detail.isEmpty()) parts << LiveWords::tr("as %1").arg(status.detail);
    if (status.roundTrip) parts << LiveWords::tr("round trip %1 ms").arg(std::ceil(status.roundTrip->count()));
    return parts.join(u" · ");
}

QString actorText(const QString& who) {
    if (who == net::actors::scheduler) return LiveWords::tr("scheduler");
    return who == net::actors::console ? LiveWords::tr("console") : who;
}

QString logText(const net::LogEntry& entry) {
    const QStringList parts{actorText(entry.who), entry.change ? net::describe(*entry.change) : entry.text};
    return entry.who.isEmpty() ? parts[1] : parts.join(u" · ");
}

QStringList presetNames(const std::vector<authority::Preset>& presets) {
    QStringList names;
    for (const authority::Preset& preset : presets) names << QString::fromStdString(preset.name);
    return names;
}

void showPresets(QComboBox& box, const net::Catalogue& catalogue, const std::string& current) {
    QStringList names = presetNames(catalogue.presets);
    const QString name = QString::fromStdString(current);
    if (!names.contains(name)) names << name;
    showChoices(box, names, name);
}

QStringList completionsOf(const net::Catalogue& catalogue) {
    QStringList lines{"weather.random on", "weather.random off"};
    for (const authority::CommandInfo& command : catalogue.commands)
        lines << QString::fromStdString(command.name + (command.usage.empty() ? "" : " "));
    for (const QString& name : presetNames(catalogue.presets)) lines << "weather.set " + name;
    lines.sort();
    return lines;
}

QString ScopeText::whole(const QString& title) const {
    QStringList lines{title, clock, weather, pace, until, watchers};
    if (isLastKnown) lines << LiveWords::tr("Last known: the connection is lost");
    lines.removeAll(QString());
    return lines.join(u'\n');
}

ScopeText scopeText(const net::LiveScope& scope, Instant now, const plan::Hold* hold, Instant planNow) {
    const authority::Snapshot shown = scope.shown.at(now);
    ScopeText text{QString::fromStdString(clockText(std::chrono::floor<std::chrono::seconds>(shown.timeOfDay))),
                   QString::fromStdString(shown.weather)};
    if (shown.transitionProgress() < 1 && !shown.previousWeather.empty())
        text.weather = QString::fromStdString(shown.previousWeather) + " → " + text.weather;
    if (!scope.isSketchy) {
        text.isFrozen = shown.frozen;
        // A forecast pins the weather only to set it itself.
        const bool isForecast = hold && hold->rule == 0 && hold->before.contains(plan::Part::Pinned);
        text.isPinned = !shown.randomWeather && !isForecast;
        const QString rate = LiveWords::tr("rate %1").arg(QLocale().toString(shown.rate));
        text.pace = (shown.frozen ? LiveWords::tr("clock frozen") : rate) + " · " +
                    (isForecast ? LiveWords::tr("follows the forecast") : drawText(shown));
    }
    text.isTimed = hold && hold->rule > 0;
    if (text.isTimed)
        text.until = LiveWords::tr("Goes back at %1 real time").arg(PlanWording::realTime(hold->end, planNow));
    text.watcherCount = scope.watchers.value_or(0);
    if (scope.watchers) text.watchers = LiveWords::tr("%n watching", nullptr, *scope.watchers);
    return text;
}

} // namespace welkin
