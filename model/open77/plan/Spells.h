#pragma once

#include "model/open77/plan/Plan.h"
#include "model/weather/Calendar.h"

namespace welkin::plan {

/// The end of what has none.
inline constexpr Instant never = std::chrono::sys_days(std::chrono::year(9999) / 1 / 1);

/// One stretch of real time for which the plan asks for a scene: an occurrence of a rule, or a step of a forecast.
struct Spell {
    enum class Kind {
        Timed,   ///< It goes back at its end.
        Lasting, ///< It stays. Its end is only when it is too late to catch up with it: at the next occurrence.
        Forecast ///< It goes back too, and gives way to every other.
    };

    Kind kind = Kind::Timed;
    int rule = 0; ///< 0 for a forecast.
    ScopeId scope;
    Instant start;
    Instant end;
    Scene scene;        ///< A weather that is to last for a while comes with a pin, unless the scene says otherwise.
    std::string reason; ///< For the history, in English: `rule 3 (storm) by ops`.

    /// The same for all spells that differ only in their times.
    std::string series() const;
    /// Its series and its start.
    std::string id() const;
    bool operator==(const Spell&) const = default;
};

/// Whether a change with that reason is a step or the end of a forecast, and so as ordinary as a draw.
bool isForecastReason(std::string_view reason);

/// What a change with that reason came from, and its author: `rule 3 (storm)` and `ops`. Any other has no author.
std::pair<std::string, std::string> causeAndAuthorIn(const std::string& reason);

/// Those that have not ended by `from` and begin by `to`, the earliest first.
std::vector<Spell> spellsOf(const Plan& plan, Instant from, Instant to);
/// The same for one rule, which need not be among the plan's.
std::vector<Spell> spellsOf(const Plan& plan, const Rule& rule, Instant from, Instant to);
/// The first that begins after `time`.
std::optional<Spell> nextSpellOf(const Plan& plan, const Rule& rule, Instant time);

/// The system's spelling of a zone's name, if it knows the zone.
std::optional<std::string> zoneNamed(std::string_view name);
/// One that a weekly rule has and this computer does not know, so that the rule's times cannot be worked out here.
std::optional<std::string> unknownZoneOf(const Plan& plan);
/// A time that summer time repeats is its first pass. One that it skips comes as much later as the clocks have jumped.
Instant instantIn(const std::string& zone, LocalTime time);
LocalTime localTimeIn(const std::string& zone, Instant time);
/// Of something that lasts from `start` for `length` on the zone's clocks. If summer time swallows all of that, it
/// lasts for `length` in real time instead.
Instant endIn(const std::string& zone, LocalTime start, Seconds length);

} // namespace welkin::plan
