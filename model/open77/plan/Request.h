#pragma once

#include "model/open77/plan/Commands.h"

namespace welkin::plan {

/// A command's line, taken apart, with a plan of its own to edit.
struct Request {
    using Done = tl::expected<Effect, std::string>;
    using Checked = tl::expected<void, std::string>;

    const Setting& setting;
    Plan plan;
    std::string usage;
    std::vector<std::string_view> words; ///< Without the command's name and the `KEY=VALUE` words.
    ScopeId scope;
    bool isAddressed = false; ///< Whether the scope was given.
    std::optional<Seconds> length;
    Scene settings;

    Done misused() const { return tl::make_unexpected(usage); }
    /// For an edit that concerns the scope.
    Done edited(std::string text) { return editedAll(std::move(text), scope); }
    Done editedAll(std::string text, std::optional<ScopeId> only = {}) {
        return Effect{.plan = std::move(plan), .scope = only, .text = std::move(text)};
    }
    /// Whether the author may make those changes, in that scope if there is one.
    Checked mayApply(const Scene& scene, std::optional<ScopeId> where) const;
    /// What the scope's players see now.
    tl::expected<authority::Snapshot, std::string> present() const;
    /// The settings, or else the saved scene that the first word names, which is then taken from the words.
    tl::expected<std::variant<std::string, Scene>, std::string> takeScene();
    /// Such as `bucket 5 (event)`.
    std::string titleOf(ScopeId which) const;
};

tl::unexpected<std::string> refuseWith(std::string_view refusal, const std::string& explanation);
/// `unknown_weather` lists the presets, and `invalid_time` the times.
std::string explained(const std::string& refusal, const authority::Config& config);
/// For the end of a line: why it fails, or what someone has changed since.
std::string remarksOn(const Hold& hold);
std::string utcText(Instant time);

Request::Done nameBucket(Request& request);
Request::Done listNames(Request& request);
Request::Done saveScene(Request& request);
Request::Done removeScene(Request& request);
Request::Done listScenes(Request& request);
Request::Done applyScene(Request& request);
Request::Done followReport(Request& request);

/// Now, and for the request's length.
Request::Done addTimedChange(Request& request, std::variant<std::string, Scene> scene);
Request::Done addRule(Request& request);
Request::Done replaceRule(Request& request);
Request::Done removeRule(Request& request);
Request::Done endRule(Request& request);
Request::Done listRules(Request& request);

Request::Done showForecast(Request& request);
Request::Done rollNewForecast(Request& request);
Request::Done setStep(Request& request);
Request::Done removeStep(Request& request);
Request::Done clearForecast(Request& request);

} // namespace welkin::plan
