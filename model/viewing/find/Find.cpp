#include "model/viewing/find/Find.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Ascii.h"
#include "model/maszyna/events/WeatherEvent.h"
#include "model/viewing/timeline/TimeText.h"

#include <QCoreApplication>
#include <QLocale>

namespace welkin {
namespace {

bool isStrongEnough(ambient::Weather weather, const WeatherQuery& query, bool kindsHaveNoStrength) {
    return weather.intensity > query.above || (kindsHaveNoStrength && weather.kind == ambient::clearKind);
}

/// A preset may be named `clear`, and then it arrives like any other.
bool clearHasNoStrength(const WeatherQuery& query) {
    return query.where.kind != WeatherSourceId::Kind::Scheduler;
}

std::vector<TimePredicate> timesOfDay(const Daylight& daylight, const WeatherQuery& query) {
    std::vector<TimePredicate> all;
    if (query.hours) all.push_back(daylight.inHours(*query.hours));
    if (!query.phase.empty()) all.push_back(daylight.inPhase(query.phase));
    return all;
}

std::chrono::milliseconds reachFor(const WeatherTrack& track, std::optional<Milliseconds> day) {
    constexpr Milliseconds year = std::chrono::days(365);
    constexpr double fewestSpells = 2000;
    constexpr double mostSpells = 100'000;
    constexpr double mostDays = 30'000;
    Milliseconds reach = std::max(year, track.pace().value_or(Milliseconds(0)) * fewestSpells);
    if (day) reach = std::min(std::max(reach, *day * 2), *day * mostDays);
    if (track.pace()) reach = std::min(reach, *track.pace() * mostSpells);
    if (track.extent()) reach = std::min(reach, *track.extent());
    return std::chrono::ceil<std::chrono::milliseconds>(std::min(reach, 100 * year));
}

std::optional<Matches::Never> whyNeverThatWeather(const WeatherTrack& track, const WeatherQuery& query) {
    if (query.kind.empty()) return std::nullopt;
    const std::vector<ambient::Weather> kinds = track.kinds();
    const auto strongest = std::ranges::find(kinds, query.kind, &ambient::Weather::kind);
    if (strongest == kinds.end()) return Matches::Never::KindDoesNotOccur;
    if (!isStrongEnough(*strongest, query, clearHasNoStrength(query))) return Matches::Never::NeverThatStrong;
    return std::nullopt;
}

bool hasUntimedEvents(const DocumentContents& contents, const WeatherQuery& query) {
    const auto hasTrigger = [](const WeatherEvent& event) { return event.trigger.has_value(); };
    const bool copiesCell = std::ranges::count(contents.diagnostics, EventCode::EventCopiesCell, &Diagnostic::code) > 0;
    return copiesCell || (query.where.kind == WeatherSourceId::Kind::Cells &&
                          std::ranges::any_of(scenery::eventsOf(contents), hasTrigger));
}

bool timeOfDayComes(const Daylight& daylight, const WeatherQuery& query, WholeInstant from) {
    // Every day of a clock is the same, and every year of the sun.
    const Milliseconds cycle = daylight.dayLength() * (daylight.clock() ? 2 : 366);
    // A day that outlasts the calendar cannot be searched to its end, so nothing is ruled out.
    if (abs(Milliseconds(from.time_since_epoch())) + cycle > farthestTime) return true;
    return nearestTimeRange(timesOfDay(daylight, query), from, Direction::Forward,
                            wholeInstant(Instant(cycle)).time_since_epoch()) ||
           !whereAll({from, from + oneMillisecond}, timesOfDay(daylight, query)).empty();
}

} // namespace

Result<Matches> findWeather(const WorldTimeline& worldTimeline, const WeatherQuery& query, Instant from,
                            std::optional<std::chrono::milliseconds> reach) {
    const Daylight& daylight = worldTimeline.daylight();
    const std::vector<std::string> phases = daylight.phases();
    if (!query.phase.empty() && phases.empty()) return refuse(ViewCode::NoSuchObject, {QStringLiteral("phases")});
    if (!query.phase.empty() && std::ranges::count(phases, query.phase) == 0)
        return refuse(ViewCode::NoSuchPhase, {excerptOf(query.phase), excerptOf(ascii::join(phases, ", "))});

    const WeatherTrack& track = worldTimeline.track(query.where);
    const WholeInstant now = wholeInstant(from);
    std::vector<TimePredicate> all = timesOfDay(daylight, query);
    Matches found{
        .never = whyNeverThatWeather(track, query),
        .reach = reach.value_or(reachFor(track, all.empty() ? std::nullopt : std::optional(daylight.dayLength())))};
    found.lacksClock = !all.empty() && !daylight.clock() && !worldTimeline.contents().hasSky;
    found.mayComeUntimed = found.never && hasUntimedEvents(worldTimeline.contents(), query);
    if (!found.never && !timeOfDayComes(daylight, query, now)) found.never = Matches::Never::NoSuchTimeOfDay;
    if (found.never) return found;

    const auto isSought = [&, plainClear = clearHasNoStrength(query)](WholeInstant time) {
        const ambient::Weather weather = track.at(time);
        return weather.kind == query.kind && isStrongEnough(weather, query, plainClear);
    };
    if (!query.kind.empty()) all.push_back({isSought, [&](WholeInstant time) { return track.nextProbe(time); }});

    const TimeRanges ahead = whereAll({now, now + found.reach}, all);
    std::chrono::milliseconds sum(0);
    for (const TimeRange& each : ahead) sum += each.length();
    found.share = Milliseconds(sum) / found.reach;
    if (const auto next = std::ranges::upper_bound(ahead, now, {}, &TimeRange::begin); next != ahead.end())
        found.next = *next;
    found.present = timeRangeAround(all, now, found.reach);
    const bool hasAlwaysHeld = found.present && found.present->begin <= now - found.reach;
    if (!hasAlwaysHeld) found.previous = nearestTimeRange(all, now, Direction::Back, found.reach);
    constexpr std::ptrdiff_t mostUpcoming = 30;
    found.upcoming.assign(ahead.begin(), ahead.begin() + std::min(std::ssize(ahead), mostUpcoming));
    if (!found.present || found.upcoming.empty()) return found;
    found.upcoming.front() = *found.present;
    // A scenery's first weather has no beginning but the scenery's own.
    if (query.where.kind == WeatherSourceId::Kind::Cells && hasAlwaysHeld)
        found.upcoming.front().begin = std::min(now, wholeInstant(worldTimeline.start()));
    return found;
}

QString lackingClockText() {
    return QCoreApplication::translate("Find",
                                       "There is no DayClock in this file, so the time of day is the real sun's and "
                                       "not the game's. Add the clock's file under Village > Further scripts.");
}

QString neverText(Matches::Never why, const WorldTimeline& worldTimeline, const WeatherQuery& query) {
    const std::vector<ambient::Weather> kinds = worldTimeline.track(query.where).kinds();
    if (why == Matches::Never::NoSuchTimeOfDay)
        return QCoreApplication::translate("Find", "That can never happen: no time of day fits.");
    if (hasUntimedEvents(worldTimeline.contents(), query))
        return QCoreApplication::translate(
            "Find", "That happens at no known time. Some weather events wait for a train, the player, a script or a "
                    "condition, and may still bring it.");
    if (why == Matches::Never::NeverThatStrong)
        return QCoreApplication::translate("Find", "That can never happen: '%1' is at most %2 strong here.")
            .arg(excerptOf(query.kind),
                 shareText(std::ranges::find(kinds, query.kind, &ambient::Weather::kind)->intensity));
    QStringList names;
    for (const ambient::Weather& each : kinds) names << excerptOf(each.kind);
    return QCoreApplication::translate("Find", "That can never happen: there is no '%1' here, only %2.")
        .arg(excerptOf(query.kind), names.join(u", "));
}

QString matchesText(const Matches& found, const WorldTimeline& worldTimeline, const WeatherQuery& query, Instant now) {
    if (found.never) return neverText(*found.never, worldTimeline, query);
    QStringList lines;
    if (found.lacksClock) lines << lackingClockText();
    if (found.present && found.share < 1)
        lines << QCoreApplication::translate("Find", "It holds now, for another %1.")
                     .arg(durationText(found.present->end - now));
    if (found.next)
        lines << QCoreApplication::translate("Find", "Next in %1, at %2, for %3.")
                     .arg(durationText(found.next->begin - now),
                          hourText(worldTimeline.daylight().hourAt(found.next->begin)).left(5),
                          durationText(found.next->length()));
    lines << QCoreApplication::translate("Find", "It holds for %1 of the next %2.")
                 .arg(shareText(found.share), durationText(found.reach));
    if (!found.next && found.share < 1)
        lines << QCoreApplication::translate("Find", "It does not come again in that time.");
    return lines.join(u'\n');
}

Instant heartOf(TimeRange found, const WeatherTrack& track) {
    const Milliseconds spell = track.pace().value_or(std::chrono::minutes(10));
    return std::min(found.middle(), wholeInstant(found.begin + spell / 2));
}

QString shareText(double share) {
    const double percent = share * 100;
    const int decimals = percent > 0 && percent < 1 ? 1 - static_cast<int>(std::floor(std::log10(percent))) : 1;
    return QCoreApplication::translate("Find", "%1%").arg(QLocale().toString(percent, 'f', decimals));
}

} // namespace welkin
