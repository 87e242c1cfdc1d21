#include "model/open77/plan/Plan.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/open77/authority/PresetLottery.h"

#include <QRegularExpression>

#include <cmath>
#include <utility>

namespace welkin::plan {
namespace {

bool isSameName(std::string_view one, std::string_view other) {
    return fromUtf8(one).compare(fromUtf8(other), Qt::CaseInsensitive) == 0;
}

} // namespace

Instant Forecast::startOf(std::size_t step) const {
    Instant time = start;
    for (const ForecastStep& each : std::span(steps).first(step)) time += each.length;
    return time;
}

std::optional<Bucket> Plan::bucketNamed(std::string_view name) const {
    for (const auto& [bucket, each] : names)
        if (isSameName(each, name)) return bucket;
    return std::nullopt;
}

const std::pair<const std::string, Scene>* Plan::findScene(std::string_view name) const {
    const auto found = std::ranges::find_if(scenes, [&](const auto& each) { return isSameName(each.first, name); });
    return found == scenes.end() ? nullptr : &*found;
}

const Rule* Plan::findRule(int number) const {
    const auto found = std::ranges::find(rules, number, &Rule::number);
    return found == rules.end() ? nullptr : &*found;
}

Scene Plan::sceneOf(const Rule& rule) const {
    if (const auto* own = std::get_if<Scene>(&rule.scene)) return *own;
    const auto* saved = findScene(std::get<std::string>(rule.scene));
    return saved ? saved->second : Scene();
}

bool isName(std::string_view text) {
    static const QRegularExpression shape(QStringLiteral(R"(\A\p{L}[\p{L}\p{M}\p{Nd}_.-]*\z)"));
    const QString name = fromUtf8(text);
    return std::cmp_less_equal(name.size(), limits::nameLength) && name.contains(shape) && !isSameName(text, "default");
}

tl::expected<ScopeId, std::string> scopeNamed(const Plan& plan, std::string_view word) {
    if (isSameName(word, "default")) return ScopeId();
    if (const auto named = plan.bucketNamed(word)) return named;
    if (const auto numbered = authority::bucketOf(authority::numberOf(std::string(word)).value_or(-1))) return numbered;
    if (!isName(word)) return tl::make_unexpected(authority::refusal::invalidBucket);
    std::vector<std::string> known;
    known.reserve(plan.names.size());
    for (const auto& each : plan.names) known.push_back(each.second);
    return tl::make_unexpected("unknown_bucket_name" +
                               (known.empty() ? "" : ": the known ones are " + ascii::join(known, ", ")));
}

const Forecast* forecastFor(const Plan& plan, ScopeId bucket, bool hasOverride, Instant now) {
    const auto found = plan.forecasts.find(bucket);
    if (found != plan.forecasts.end() && found->second.end() > now) return &found->second;
    return bucket && !hasOverride ? forecastFor(plan, {}, true, now) : nullptr;
}

std::map<std::string, std::vector<std::string>> missingPresetsOf(const Plan& plan, const authority::Config& config) {
    std::map<std::string, std::vector<std::string>> users;
    const auto check = [&](const std::optional<std::string>& weather, const std::string& user) {
        if (weather && !config.find(*weather) && std::ranges::count(users[*weather], user) == 0)
            users[*weather].push_back(user);
    };
    for (const auto& [name, scene] : plan.scenes) check(scene.weather, "scene " + name);
    for (const Rule& rule : plan.rules) check(plan.sceneOf(rule).weather, "rule " + std::to_string(rule.number));
    for (const auto& [scope, forecast] : plan.forecasts)
        for (const ForecastStep& step : forecast.steps)
            check(step.weather, "the forecast for " + authority::scopeName(scope));
    return users;
}

Plan publicPartOf(const Plan& plan) {
    Plan part{.forecasts = plan.forecasts};
    for (auto& each : part.forecasts) each.second.author.clear();
    return part;
}

std::vector<ForecastStep> rollForecast(const authority::Config& config, const authority::Snapshot& scope, Seconds span,
                                       const authority::Random& random) {
    const authority::Preset* preset = config.find(scope.weather);
    const bool continuesPreset = preset && scope.nextWeatherIn;
    const authority::PresetLottery lottery(config.presets);
    if (!preset) preset = &lottery.draw(config.presets.front(), random);
    std::vector<ForecastStep> steps;
    for (Seconds left = span; left > Seconds(0) && steps.size() <= limits::forecastSteps; left -= steps.back().length) {
        const Seconds length =
            continuesPreset && steps.empty() ? Seconds(*scope.nextWeatherIn) : authority::drawDuration(*preset, random);
        steps.push_back({preset->name, std::min(Seconds(std::max(std::ceil(length.count()), 1.0)), left)});
        preset = &lottery.draw(*preset, random);
    }
    return steps;
}

} // namespace welkin::plan
