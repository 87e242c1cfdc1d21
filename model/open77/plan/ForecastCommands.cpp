// The commands for a scope's forecast.

#include "model/open77/plan/CommandLines.h"
#include "model/open77/plan/Request.h"

#include <cmath>

namespace welkin::plan {
namespace {

constexpr std::chrono::hours usualForecast{6};

Request::Checked mayForecast(const Request& request) {
    return request.mayApply({.weather = ""}, request.scope);
}

std::string forecastLine(const Request& request, const Forecast& forecast) {
    return "forecast for " + request.titleOf(request.scope) + " until " + utcText(forecast.end());
}

std::string remarksOnStep(const Request& request) {
    for (const Hold& hold : request.setting.holds)
        if (hold.kind == Spell::Kind::Forecast && hold.scope == request.scope) return remarksOn(hold);
    return {};
}

/// A bare number counts hours.
Seconds spanIn(std::string_view word) {
    const std::optional<double> hours = authority::numberOf(std::string(word));
    return Seconds(std::round(hours ? *hours * 3600 : parseLength(word).value_or(Seconds(0)).count()));
}

/// The one that the first word names, counted from 0, if it is not over and the author may change it.
tl::expected<std::size_t, std::string> stepToEdit(Request& request) {
    if (const auto allowed = mayForecast(request); !allowed) return tl::make_unexpected(allowed.error());
    const auto found = request.plan.forecasts.find(request.scope);
    if (found == request.plan.forecasts.end()) return tl::make_unexpected(refusal::noForecast);
    Forecast& forecast = found->second;
    const auto number = authority::wholeNumberOf(std::string(request.words.front()), 1, forecast.steps.size());
    if (!number) return refuseWith(refusal::unknownStep, "weather.forecast lists them");
    if (forecast.startOf(*number) <= request.setting.now) return refuseWith(refusal::inThePast, "that step is over");
    forecast.author = request.setting.author;
    return *number - 1;
}

} // namespace

Request::Done showForecast(Request& request) {
    if (!request.words.empty()) return request.misused();
    const bool hasOverride =
        std::ranges::count(request.setting.scopes, request.scope, &authority::Snapshot::bucket) > 0;
    const Forecast* forecast = forecastFor(request.plan, request.scope, hasOverride, request.setting.now);
    if (!forecast) return Effect{.text = "there is no forecast"};
    std::string text;
    Instant start = forecast->start;
    int number = 0;
    for (const auto& [weather, length] : forecast->steps) {
        ++number;
        if (start + length > request.setting.now)
            text += std::to_string(number) + ": " + utcText(start) + ' ' + weather + " for " + lengthText(length) +
                    (text.empty() ? remarksOnStep(request) : "") + '\n';
        start += length;
    }
    text.pop_back();
    return Effect{.text = text};
}

Request::Done rollNewForecast(Request& request) {
    if (request.words.size() > 1) return request.misused();
    if (const auto allowed = mayForecast(request); !allowed) return tl::make_unexpected(allowed.error());
    const Seconds span = request.words.empty() ? Seconds(usualForecast) : spanIn(request.words[0]);
    if (span < Seconds(1) || span > limits::forecast)
        return refuseWith(refusal::invalidLength, "give hours, or a length such as 90m, up to " +
                                                      std::to_string(limits::forecast.count()) + " hours");
    const auto present = request.present();
    if (!present) return tl::make_unexpected(present.error());
    const Setting& setting = request.setting;
    Forecast& forecast = request.plan.forecasts[request.scope];
    forecast = {std::chrono::floor<std::chrono::seconds>(setting.now),
                rollForecast(setting.config, *present, span, setting.random), setting.author};
    std::size_t steps = 0;
    for (const auto& each : request.plan.forecasts) steps += each.second.steps.size();
    if (steps > limits::forecastSteps)
        return refuseWith(refusal::full,
                          "the forecasts can have " + std::to_string(limits::forecastSteps) + " steps together");
    return request.edited(forecastLine(request, forecast) + ": " + std::to_string(forecast.steps.size()) + " steps");
}

Request::Done setStep(Request& request) {
    if (request.words.size() < 2 || request.words.size() > 3) return request.misused();
    const auto index = stepToEdit(request);
    if (!index) return tl::make_unexpected(index.error());
    const authority::Config& config = request.setting.config;
    const authority::Preset* preset = config.find(request.words[1]);
    if (!preset) return tl::make_unexpected(explained(authority::refusal::unknownWeather, config));
    Forecast& forecast = request.plan.forecasts.at(request.scope);
    ForecastStep& step = forecast.steps[*index];
    const std::optional<Seconds> length = request.words.size() == 3 ? parseLength(request.words[2]) : step.length;
    if (!length || *length < Seconds(1) || *length > limits::forecast)
        return refuseWith(refusal::invalidLength, "give seconds, or a length such as 15m, from 1s to 1d");
    step = {preset->name, Seconds(std::round(length->count()))};
    return request.edited(forecastLine(request, forecast) + ": step " + std::to_string(*index + 1) + " is " +
                          step.weather + " for " + lengthText(step.length));
}

Request::Done removeStep(Request& request) {
    if (request.words.size() != 1) return request.misused();
    const auto index = stepToEdit(request);
    if (!index) return tl::make_unexpected(index.error());
    Forecast& forecast = request.plan.forecasts.at(request.scope);
    forecast.steps.erase(forecast.steps.begin() + static_cast<std::ptrdiff_t>(*index));
    return request.edited(forecastLine(request, forecast) + ": step " + std::to_string(*index + 1) + " is removed");
}

Request::Done clearForecast(Request& request) {
    if (!request.words.empty()) return request.misused();
    if (const auto allowed = mayForecast(request); !allowed) return tl::make_unexpected(allowed.error());
    if (request.plan.forecasts.erase(request.scope) == 0) return tl::make_unexpected(refusal::noForecast);
    return request.edited("the forecast for " + request.titleOf(request.scope) + " is cleared");
}

} // namespace welkin::plan
