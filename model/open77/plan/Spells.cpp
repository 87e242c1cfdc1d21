#include "model/open77/plan/Spells.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <cmath>

namespace welkin::plan {
namespace {

using std::chrono::days;

constexpr days weekAndADay{8};

Seconds zoneOffsetAt(const std::string& zone, Instant time) {
    const auto utc = QDateTime::fromMSecsSinceEpoch(std::llround(time.time_since_epoch().count()), Qt::UTC);
    thread_local QTimeZone last;
    if (viewOf(last.id()) != zone) last = QTimeZone(QByteArray::fromStdString(zone));
    return Seconds(last.offsetFromUtc(utc));
}

bool fallsOn(const Weekly& weekly, Date day) {
    return weekly.days[std::chrono::weekday(day).iso_encoding() - 1];
}

Spell spellWithoutTimes(const Plan& plan, const Rule& rule) {
    const auto* name = std::get_if<std::string>(&rule.scene);
    Spell spell{.kind = rule.length ? Spell::Kind::Timed : Spell::Kind::Lasting,
                .rule = rule.number,
                .scope = rule.scope,
                .scene = plan.sceneOf(rule),
                .reason = (rule.isTimedChange() ? "timed change " : "rule ") + std::to_string(rule.number) +
                          (name ? " (" + *name + ')' : "") + " by " + rule.author};
    if (rule.length && spell.scene.weather && !spell.scene.pinned) spell.scene.pinned = true;
    return spell;
}

Instant weeklyEnd(const Rule& rule, const Weekly& weekly, Date day) {
    if (rule.length) return endIn(rule.zone, day + weekly.from, *rule.length);
    Date next = day + days(1);
    while (!fallsOn(weekly, next)) next += days(1);
    return instantIn(rule.zone, next + weekly.from);
}

} // namespace

std::string Spell::series() const {
    if (kind != Kind::Forecast) return "rule:" + std::to_string(rule);
    return "forecast:" + authority::scopeName(scope) + ':' + scene.weather.value_or("");
}

std::string Spell::id() const {
    return series() + '@' + std::to_string(std::llround(start.time_since_epoch().count()));
}

bool isForecastReason(std::string_view reason) {
    return reason.starts_with("forecast ") || reason.starts_with("end of forecast ");
}

std::pair<std::string, std::string> causeAndAuthorIn(const std::string& reason) {
    constexpr std::string_view by = " by ";
    const std::size_t at = reason.find(by);
    return {reason.substr(0, at), at == std::string::npos ? "" : reason.substr(at + by.size())};
}

std::vector<Spell> spellsOf(const Plan& plan, const Rule& rule, Instant from, Instant to) {
    std::vector<Spell> spells;
    Spell spell = spellWithoutTimes(plan, rule);
    const auto add = [&](Instant start, Instant end) {
        spell.start = start;
        spell.end = end;
        if (start >= rule.since && start <= to && end > from) spells.push_back(spell);
    };
    if (const auto* start = std::get_if<Instant>(&rule.when)) {
        add(*start, rule.length ? *start + *rule.length : never);
        return spells;
    }
    const auto& weekly = std::get<Weekly>(rule.when);
    const Date last = dateOf(localTimeIn(rule.zone, to)) + days(1);
    for (Date day = dateOf(localTimeIn(rule.zone, from)) - weekAndADay; day <= last; day += days(1))
        if (fallsOn(weekly, day)) add(instantIn(rule.zone, day + weekly.from), weeklyEnd(rule, weekly, day));
    return spells;
}

std::vector<Spell> spellsOf(const Plan& plan, Instant from, Instant to) {
    std::vector<Spell> spells;
    for (const auto& [scope, forecast] : plan.forecasts) {
        Instant start = forecast.start;
        for (const auto& [weather, length] : forecast.steps) {
            const Scene scene{.weather = weather, .pinned = true};
            if (start <= to && start + length > from)
                spells.push_back({.kind = Spell::Kind::Forecast,
                                  .scope = scope,
                                  .start = start,
                                  .end = start + length,
                                  .scene = scene,
                                  .reason = "forecast by " + forecast.author});
            start += length;
        }
    }
    for (const Rule& rule : plan.rules) std::ranges::move(spellsOf(plan, rule, from, to), std::back_inserter(spells));
    std::ranges::stable_sort(spells, {}, &Spell::start);
    return spells;
}

std::optional<Spell> nextSpellOf(const Plan& plan, const Rule& rule, Instant time) {
    const Instant to = std::holds_alternative<Weekly>(rule.when) ? time + weekAndADay : never;
    for (const Spell& spell : spellsOf(plan, rule, time, to))
        if (spell.start > time) return spell;
    return std::nullopt;
}

std::optional<std::string> zoneNamed(std::string_view name) {
    static const QList<QByteArray> known = QTimeZone::availableTimeZoneIds();
    for (const QByteArray& each : known)
        if (ascii::sameWord(viewOf(each), name)) return each.toStdString();
    // The list lacks other names of a zone, such as Etc/UTC. Qt would also take any single word for a POSIX rule.
    static const QRegularExpression regionAndPlace(QStringLiteral(R"(\A[A-Za-z]+(/[\w+-]+)+\z)"));
    const bool isAlias = fromUtf8(name).contains(regionAndPlace) && QTimeZone(fromUtf8(name).toLatin1()).isValid();
    return isAlias ? std::optional(std::string(name)) : std::nullopt;
}

std::optional<std::string> unknownZoneOf(const Plan& plan) {
    for (const Rule& rule : plan.rules)
        if (std::holds_alternative<Weekly>(rule.when) && zoneNamed(rule.zone) != rule.zone) return rule.zone;
    return std::nullopt;
}

// Only offsets are asked of Qt, since its versions differ in what they make of a skipped or repeated time.
Instant instantIn(const std::string& zone, LocalTime time) {
    const Instant asUtc(time.time_since_epoch());
    const Seconds earlier = zoneOffsetAt(zone, asUtc - days(1));
    if (zoneOffsetAt(zone, asUtc - earlier) == earlier) return asUtc - earlier;
    const Seconds later = zoneOffsetAt(zone, asUtc + days(1));
    return zoneOffsetAt(zone, asUtc - later) == later ? asUtc - later : asUtc - earlier;
}

LocalTime localTimeIn(const std::string& zone, Instant time) {
    return LocalTime(time.time_since_epoch() + zoneOffsetAt(zone, time));
}

Instant endIn(const std::string& zone, LocalTime start, Seconds length) {
    const Instant begins = instantIn(zone, start);
    const Instant ends = instantIn(zone, start + length);
    return ends > begins ? ends : begins + length;
}

} // namespace welkin::plan
