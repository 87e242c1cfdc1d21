#include "model/find/Find.h"

#include "model/checks/codes/ViewCodes.h"
#include "model/document/Sources.h"
#include "model/text/Ascii.h"
#include "model/timeline/TimeText.h"

#include <QCoreApplication>
#include <QLocale>

namespace welkin {
namespace {

bool isStrongEnough(ambient::Weather weather, const Wish& wish, bool kindsHaveNoStrength) {
    return weather.intensity > wish.above || (kindsHaveNoStrength && weather.kind == ambient::clearKind);
}

/// A preset may be named `clear`, and then it arrives like any other.
bool clearHasNoStrength(const Wish& wish) {
    return wish.where.kind != Showing::Kind::Scheduler;
}

std::vector<Circumstance> timesOfDay(const Daylight& daylight, const Wish& wish) {
    std::vector<Circumstance> all;
    if (wish.hours) all.push_back(daylight.inHours(*wish.hours));
    if (!wish.phase.empty()) all.push_back(daylight.inPhase(wish.phase));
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

std::optional<Sightings::Never> whyNeverThatWeather(const WeatherTrack& track, const Wish& wish) {
    if (wish.kind.empty()) return std::nullopt;
    const std::vector<ambient::Weather> kinds = track.kinds();
    const auto strongest = std::ranges::find(kinds, wish.kind, &ambient::Weather::kind);
    if (strongest == kinds.end()) return Sightings::Never::KindDoesNotOccur;
    if (!isStrongEnough(*strongest, wish, clearHasNoStrength(wish))) return Sightings::Never::NeverThatStrong;
    return std::nullopt;
}

bool timeOfDayComes(const Daylight& daylight, const Wish& wish, WholeInstant from) {
    // Every day of a clock is the same, and every year of the sun.
    const Milliseconds cycle = daylight.dayLength() * (daylight.clock() ? 2 : 366);
    // A day that outlasts the calendar cannot be searched to its end, so nothing is ruled out.
    if (abs(Milliseconds(from.time_since_epoch())) + cycle > farthestTime) return true;
    return nearestStretch(timesOfDay(daylight, wish), from, Direction::Forward,
                          wholeInstant(Instant(cycle)).time_since_epoch()) ||
           !whereAll({from, from + oneMillisecond}, timesOfDay(daylight, wish)).empty();
}

} // namespace

Result<Sightings> findWeather(const Course& course, const Wish& wish, Instant from,
                              std::optional<std::chrono::milliseconds> reach) {
    const Daylight& daylight = course.daylight();
    const std::vector<std::string> phases = daylight.phases();
    if (!wish.phase.empty() && phases.empty()) return refuse(ViewCode::NoSuchObject, {QStringLiteral("phases")});
    if (!wish.phase.empty() && std::ranges::count(phases, wish.phase) == 0)
        return refuse(ViewCode::NoSuchPhase, {excerptOf(wish.phase), excerptOf(ascii::join(phases, ", "))});

    const WeatherTrack& track = course.track(wish.where);
    const WholeInstant now = wholeInstant(from);
    std::vector<Circumstance> all = timesOfDay(daylight, wish);
    Sightings found{
        .never = whyNeverThatWeather(track, wish),
        .reach = reach.value_or(reachFor(track, all.empty() ? std::nullopt : std::optional(daylight.dayLength())))};
    found.lacksClock = !all.empty() && !daylight.clock() && !course.project().hasSky;
    if (!found.never && !timeOfDayComes(daylight, wish, now)) found.never = Sightings::Never::NoSuchTimeOfDay;
    if (found.never) return found;

    const auto isWished = [&, plainClear = clearHasNoStrength(wish)](WholeInstant time) {
        const ambient::Weather weather = track.at(time);
        return weather.kind == wish.kind && isStrongEnough(weather, wish, plainClear);
    };
    if (!wish.kind.empty()) all.push_back({isWished, [&](WholeInstant time) { return track.nextProbe(time); }});

    const Stretches ahead = whereAll({now, now + found.reach}, all);
    std::chrono::milliseconds sum(0);
    for (const Stretch& each : ahead) sum += each.length();
    found.share = Milliseconds(sum) / found.reach;
    if (const auto next = std::ranges::upper_bound(ahead, now, {}, &Stretch::begin); next != ahead.end())
        found.next = *next;
    found.present = stretchAround(all, now, found.reach);
    found.previous = nearestStretch(all, now, Direction::Back, found.reach);
    constexpr std::ptrdiff_t mostUpcoming = 30;
    found.upcoming.assign(ahead.begin(), ahead.begin() + std::min(std::ssize(ahead), mostUpcoming));
    if (found.present && !found.upcoming.empty()) found.upcoming.front() = *found.present;
    return found;
}

QString lackingClockText() {
    return QCoreApplication::translate("Find",
                                       "There is no DayClock in this file, so the time of day is the real sun's and "
                                       "not the game's. Add the clock's file under Village > Further scripts.");
}

QString neverText(Sightings::Never why, const Course& course, const Wish& wish) {
    const std::vector<ambient::Weather> kinds = course.track(wish.where).kinds();
    if (why == Sightings::Never::NoSuchTimeOfDay)
        return QCoreApplication::translate("Find", "That can never happen: no time of day fits.");
    const auto hasTrigger = [](const WeatherEvent& event) { return event.trigger.has_value(); };
    if (wish.where.kind == Showing::Kind::Cells && std::ranges::any_of(course.project().events, hasTrigger))
        return QCoreApplication::translate(
            "Find", "That happens at no known time. Some weather events wait for a train, the player, a script or a "
                    "condition, and may still bring it.");
    if (why == Sightings::Never::NeverThatStrong)
        return QCoreApplication::translate("Find", "That can never happen: '%1' is at most %2 strong here.")
            .arg(excerptOf(wish.kind),
                 shareText(std::ranges::find(kinds, wish.kind, &ambient::Weather::kind)->intensity));
    QStringList names;
    for (const ambient::Weather& each : kinds) names << excerptOf(each.kind);
    return QCoreApplication::translate("Find", "That can never happen: there is no '%1' here, only %2.")
        .arg(excerptOf(wish.kind), names.join(u", "));
}

QString sightingsText(const Sightings& found, const Course& course, const Wish& wish, Instant now) {
    if (found.never) return neverText(*found.never, course, wish);
    QStringList lines;
    if (found.lacksClock) lines << lackingClockText();
    if (found.present && found.share < 1)
        lines << QCoreApplication::translate("Find", "It holds now, for another %1.")
                     .arg(durationText(found.present->end - now));
    if (found.next)
        lines << QCoreApplication::translate("Find", "Next in %1, at %2, for %3.")
                     .arg(durationText(found.next->begin - now),
                          hourText(course.daylight().hourAt(found.next->begin)).left(5),
                          durationText(found.next->length()));
    lines << QCoreApplication::translate("Find", "It holds for %1 of the next %2.")
                 .arg(shareText(found.share), durationText(found.reach));
    if (!found.next && found.share < 1)
        lines << QCoreApplication::translate("Find", "It does not come again in that time.");
    return lines.join(u'\n');
}

Instant heartOf(Stretch found, const WeatherTrack& track) {
    const Milliseconds spell = track.pace().value_or(std::chrono::minutes(10));
    return std::min(found.middle(), wholeInstant(found.begin + spell / 2));
}

QString shareText(double share) {
    const double percent = share * 100;
    const int decimals = percent > 0 && percent < 1 ? 1 - static_cast<int>(std::floor(std::log10(percent))) : 1;
    return QCoreApplication::translate("Find", "%1%").arg(QLocale().toString(percent, 'f', decimals));
}

} // namespace welkin
