#include "model/open77/plan/Request.h"

#include "model/base/text/Ascii.h"

namespace welkin::plan {

Request::Checked Request::mayApply(const Scene& scene, std::optional<ScopeId> where) const {
    for (const authority::Call& call : callsOf(scene, {}))
        if (const auto denial = setting.denial(authority::commandFor(call).name, where))
            return tl::make_unexpected(*denial);
    return {};
}

tl::expected<authority::Snapshot, std::string> Request::present() const {
    if (setting.scopes.empty()) return tl::make_unexpected(authority::refusal::unavailable);
    const auto own = std::ranges::find(setting.scopes, scope, &authority::Snapshot::bucket);
    return own == setting.scopes.end() ? setting.scopes.front() : *own;
}

tl::expected<std::variant<std::string, Scene>, std::string> Request::takeScene() {
    if (settings != Scene()) return settings;
    if (words.empty()) return tl::make_unexpected(usage);
    const auto* saved = plan.findScene(words.front());
    words.erase(words.begin());
    if (saved) return saved->first;
    std::vector<std::string> known;
    known.reserve(plan.scenes.size());
    for (const auto& each : plan.scenes) known.push_back(each.first);
    return refuseWith(refusal::unknownScene,
                      known.empty() ? "none is saved" : "the known ones are " + ascii::join(known, ", "));
}

std::string Request::titleOf(ScopeId which) const {
    if (!which) return "the default scope";
    const auto name = plan.names.find(*which);
    return "bucket " + std::to_string(*which) + (name == plan.names.end() ? "" : " (" + name->second + ')');
}

tl::unexpected<std::string> refuseWith(std::string_view refusal, const std::string& explanation) {
    return tl::make_unexpected(std::string(refusal) + ": " + explanation);
}

std::string explained(const std::string& refusal, const authority::Config& config) {
    if (refusal == authority::refusal::invalidTime) return refusal + ": give a game time from 00:00 to 23:59:59";
    if (refusal != authority::refusal::unknownWeather) return refusal;
    std::vector<std::string> known;
    known.reserve(config.presets.size());
    for (const authority::Preset& preset : config.presets) known.push_back(preset.name);
    return refusal + ": the known ones are " + ascii::join(known, ", ");
}

std::string remarksOn(const Hold& hold) {
    if (!hold.failure.empty()) return "; failing, and tried again each second: " + hold.failure;
    std::vector<std::string_view> names;
    names.reserve(hold.overruled.size());
    for (const Part part : hold.overruled) names.push_back(nameOf(part));
    return names.empty() ? "" : "; changed since, and left so: " + ascii::join(names, ", ");
}

void Effect::tellOfFailures(std::span<const Hold> holds) {
    for (const Hold& hold : holds)
        if (!hold.failure.empty() && scope && *scope == hold.scope) text += '\n' + hold.reason + remarksOn(hold);
}

std::string utcText(Instant time) {
    const LocalTime utc(time.time_since_epoch());
    return dateText(dateOf(utc)) + ' ' + authority::ClockFace::of(timeOfDay(utc)).text() + " UTC";
}

} // namespace welkin::plan
