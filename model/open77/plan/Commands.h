#pragma once

#include "model/open77/authority/Commands.h"
#include "model/open77/plan/Holds.h"
#include "model/weather/PresetSkies.h"

namespace welkin::plan {

/// A refusal is one of these words or one of the authority's, perhaps followed by `: ` and an explanation in English.
namespace refusal {
inline constexpr const char* invalidName = "invalid_name";
inline constexpr const char* nameTaken = "name_taken";
inline constexpr const char* unknownScene = "unknown_scene";
inline constexpr const char* sceneInUse = "scene_in_use";
inline constexpr const char* unknownRule = "unknown_rule";
inline constexpr const char* notRunning = "rule_not_running";
inline constexpr const char* unknownZone = "unknown_zone";
inline constexpr const char* invalidDays = "invalid_days";
inline constexpr const char* cannotBeTimed = "cannot_be_timed";
inline constexpr const char* invalidLength = "invalid_length";
inline constexpr const char* inThePast = "in_the_past";
inline constexpr const char* noForecast = "no_forecast";
inline constexpr const char* unknownStep = "unknown_step";
inline constexpr const char* invalidReport = "invalid_report";
inline constexpr const char* full = "plan_full";
inline constexpr const char* notKept = "plan_not_saved"; ///< Nothing was changed.
} // namespace refusal

/// The only one with a permission of its own. The others need those of the changes that they stand for.
inline constexpr const char* namingCommand = "weather.name";
/// The only one that is open to a connection without an identity.
inline constexpr const char* forecastCommand = "weather.forecast";

/// The server that a command is for, and who gives it.
struct Setting {
    const authority::Config& config;
    const PresetSkies& looks;
    std::vector<authority::Snapshot> scopes; ///< The default one first. None while the authority is stopped.
    std::vector<Hold> holds;
    Instant now;
    authority::Random random;
    std::string author;
    /// Why the author may not use that command, on that scope if there is one. Nothing if they may.
    std::function<std::optional<std::string>(std::string_view command, std::optional<ScopeId>)> denial;
};

/// What is left to do once a command has been accepted.
struct Effect {
    std::optional<Plan> plan;           ///< To be kept in place of the old one.
    std::optional<ScopeId> scope;       ///< The one that the new plan concerns, if it is one.
    std::vector<authority::Call> calls; ///< To be made after that, in the author's name.
    std::string text;

    /// Adds to the text what fails in its scope, once the new plan has been played.
    void tellOfFailures(std::span<const Hold> holds);
    /// The text, and the status line after the last call.
    std::string replyWith(const std::string& status) const {
        return text + (text.empty() || status.empty() ? "" : "\n") + status;
    }
};

const std::vector<authority::CommandInfo>& commands();

/// Whether it is one of `commands`, or one of the weather's with `for=`, `bucket=` or a bucket's name.
bool isPlanCommand(std::string_view line);

/// For a line that `isPlanCommand`. It changes nothing itself.
tl::expected<Effect, std::string> runCommand(const Plan& plan, std::string_view line, ScopeId scope,
                                             const Setting& setting);

} // namespace welkin::plan
