#pragma once

#include "model/open77/plan/Scene.h"

#include <bitset>

namespace welkin::plan {

/// docs/plan.md states these.
namespace limits {
inline constexpr std::size_t nameLength = 40;
inline constexpr std::size_t names = 256;
inline constexpr std::size_t scenes = 64;
inline constexpr std::size_t rules = 128;
inline constexpr std::size_t forecastSteps = 1000; ///< Of all scopes together.
inline constexpr std::chrono::hours forecast{24};
inline constexpr std::chrono::days length{366};
} // namespace limits

/// Each week, by the clocks of the rule's zone.
struct Weekly {
    std::bitset<7> days; ///< Bit 0 is Monday.
    Seconds from{0};     ///< After midnight.

    bool operator==(const Weekly&) const = default;
};

/// Applies a scene to a scope. A change that someone makes for a while is a one-off rule too.
struct Rule {
    int number = 0; ///< From 1, and never given twice.
    ScopeId scope;
    std::variant<std::string, Scene> scene; ///< A saved scene's name, or settings of its own.
    std::variant<Weekly, Instant> when;
    /// Then it goes back. Without one, the scene stays. A weekly rule's is counted on the zone's clocks.
    std::optional<Seconds> length;
    std::string zone; ///< Such as `Europe/Warsaw`. Empty for a change that was made for a while.
    std::string author;
    Instant since; ///< What would begin before this does not count.

    bool isTimedChange() const { return zone.empty(); }
    bool operator==(const Rule&) const = default;
};

struct ForecastStep {
    std::string weather;
    Seconds length{0};

    bool operator==(const ForecastStep&) const = default;
};

/// The weather of one scope, drawn ahead. Its steps are numbered from 1, those that are over included.
struct Forecast {
    Instant start;
    std::vector<ForecastStep> steps;
    std::string author;

    /// Counted from 0. The number of steps gives the end.
    Instant startOf(std::size_t step) const;
    Instant end() const { return startOf(steps.size()); }
    bool operator==(const Forecast&) const = default;
};

struct Plan {
    std::map<Bucket, std::string> names;
    std::map<std::string, Scene> scenes;
    std::vector<Rule> rules; ///< By their numbers.
    std::map<ScopeId, Forecast> forecasts;
    int lastRule = 0;

    /// Names are typed in any letter case.
    std::optional<Bucket> bucketNamed(std::string_view name) const;
    const std::pair<const std::string, Scene>* findScene(std::string_view name) const;
    const Rule* findRule(int number) const;
    /// Empty if it names a scene that there is not.
    Scene sceneOf(const Rule& rule) const;
    bool operator==(const Plan&) const = default;
};

/// For a bucket or a scene: one word of letters, digits, `_`, `-` and `.` that begins with a letter, except `default`.
bool isName(std::string_view text);

/// Whether a change can last that long.
inline bool isLength(std::optional<Seconds> length) {
    return length && *length >= Seconds(1) && *length <= limits::length;
}

/// A bucket's number or name, or `default`. The error lists the names.
tl::expected<ScopeId, std::string> scopeNamed(const Plan& plan, std::string_view word);

/// The one that the players in a bucket get: its own, whose next step makes an override if need be, or else the
/// default scope's while it has no override. Null if none.
const Forecast* forecastFor(const Plan& plan, ScopeId bucket, bool hasOverride, Instant now);

/// Those that the plan uses and the settings lack, each with its users in English, such as `rule 3`.
std::map<std::string, std::vector<std::string>> missingPresetsOf(const Plan& plan, const authority::Config& config);

/// All that a connection without an identity may know: the forecasts, without their authors.
Plan publicPartOf(const Plan& plan);

/// By weight, as the scheduler would draw them, from the scope's present weather until `span` is covered.
/// It stops early once it has more steps than a plan can hold.
std::vector<ForecastStep> rollForecast(const authority::Config& config, const authority::Snapshot& scope, Seconds span,
                                       const authority::Random& random);

} // namespace welkin::plan
