#pragma once

#include "model/open77/authority/Call.h"
#include "model/open77/authority/Config.h"

#include <map>

/// What a server does later: scenes, rules and forecasts. docs/plan.md describes them.
namespace welkin::plan {

using authority::Bucket;
using authority::ScopeId;

/// What can be set in a scope. They are set in this order.
enum class Part { Frozen, Rate, Time, Pinned, Weather };

/// As in commands, files and the companion resource: `frozen`, `rate`, `time`, `pinned` and `weather`.
std::string_view nameOf(Part part);
std::optional<Part> partNamed(std::string_view name);
/// The part that a change with this `reason` has set, if any.
std::optional<Part> partChangedBy(std::string_view reason);

/// A flag, a number or a preset's name. A time is in seconds of the day.
using PartValues = std::map<Part, authority::Value>;

/// Settings for a scope. Those that it leaves out stay as they are.
struct Scene {
    std::optional<Seconds> time;
    std::optional<double> rate;
    std::optional<bool> frozen;
    std::optional<std::string> weather;
    std::optional<Seconds> transition; ///< To the weather, in place of the preset's own.
    std::optional<bool> pinned;

    /// All five parts, as the scope has them.
    static Scene of(const authority::Snapshot& scope);
    PartValues values() const;
    bool operator==(const Scene&) const = default;
};

authority::Call callFor(Part part, const authority::Value& value, ScopeId scope,
                        std::optional<Seconds> transition = {});
std::vector<authority::Call> callsOf(const Scene& scene, ScopeId scope);

/// What these setters amount to, or the refusal that a server with `config` would give to one of them.
tl::expected<Scene, std::string> sceneOf(std::span<const authority::Call> calls, const authority::Config& config);

/// As commands take it: `time=23:00:00 weather=rain pinned=on`.
std::string settingsText(const Scene& scene);

} // namespace welkin::plan
