#include "model/review/TellingViews.h"

#include "model/viewing/timeline/Sheet.h"
#include "model/weather/Summary.h"

namespace welkin::review {
namespace {

ViewState viewAt(const Sight& sight, std::optional<Seconds> hour, const WorldTimeline& world, View view) {
    const Date date = dateOf(world.localStart());
    ViewState state{.view = view, .time = hour ? world.world().instantOf(date + *hour, date) : world.start()};
    state.weather = sight.weather && world.offers(*sight.weather) ? *sight.weather : world.usualWeather();
    // An event without a time is shown as if it had just run.
    if (const scenery::WeatherKey* key = sight.key && !hour ? scenery::findKey(world.contents(), *sight.key) : nullptr)
        state.weather = key->weather;
    return state;
}

Conditions conditionsIn(const ViewState& view, const WorldTimeline& world) {
    const auto* source = std::get_if<WeatherSourceId>(&view.weather);
    return source ? world.track(*source).conditionsAt(view.time) : std::get<Conditions>(view.weather);
}

double unlikenessOf(const Conditions& one, const Conditions& other) {
    const auto ratio = [](double first, double second) { return std::abs(std::log((first + 10) / (second + 10))); };
    const auto lowestBase = [](const Conditions& each) {
        return each.clouds.empty() ? baseRange.high : each.clouds.front().base;
    };
    const auto falling = [](const Conditions& each) {
        return each.precipitation.falls() ? each.precipitation.intensity : 0;
    };
    return ratio(one.visibilityAtGround(), other.visibilityAtGround()) +
           3 * std::abs(totalCoverOf(one) - totalCoverOf(other)) + 0.3 * ratio(lowestBase(one), lowestBase(other)) +
           3 * std::abs(falling(one) - falling(other)) + (one.hazeColour != other.hazeColour ? 0.5 : 0) +
           (sameClouds(one, other) ? 0 : 0.2);
}

double unlikenessOf(Rgb one, Rgb other) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) sum += std::abs((one >> shift & 0xFF) - (other >> shift & 0xFF));
    return sum / 100.;
}

double unlikenessOf(const TellingView& view, const Sight& sight, const WorldTimeline& before,
                    const WorldTimeline& after) {
    const Conditions weather = conditionsIn(view.after, after);
    const Rgb light = after.daylight().colourAt(view.after.time);
    double ofWeather = unlikenessOf(conditionsIn(view.before, before), weather);
    if (sight.needsWeather)
        ofWeather = after.track(std::get<WeatherSourceId>(view.after.weather)).at(view.after.time).intensity;
    const double brightness = unlikenessOf(light, 0) / unlikenessOf(0xFFFFFF, 0);
    return ofWeather * (0.2 + brightness) + unlikenessOf(before.daylight().colourAt(view.before.time), light);
}

} // namespace

TellingView tellingView(const Sight& sight, const WorldTimeline& before, const WorldTimeline& after) {
    // A prime, so that the probes of many days fall at many hours.
    constexpr int probes = 211;
    const View view = sight.view.value_or(after.usualView());
    TellingView best{.unlikeness = -1};
    for (int probe = 0; probe <= (sight.reach > Seconds(0) ? probes : 0); ++probe) {
        std::optional<Seconds> hour = sight.hour;
        if (hour) *hour += floor<std::chrono::minutes>(sight.reach * probe / probes);
        TellingView tried{viewAt(sight, hour, before, view), viewAt(sight, hour, after, view)};
        tried.unlikeness = unlikenessOf(tried, sight, before, after);
        if (tried.unlikeness > best.unlikeness + 1e-6) best = std::move(tried);
    }
    return best;
}

QString labelOf(const ViewState& view, const WorldTimeline& world) {
    using Kind = WeatherSourceId::Kind;
    const QString hour = fromUtf8(clockText(world.daylight().hourAt(view.time + Milliseconds(1))));
    const auto* source = std::get_if<WeatherSourceId>(&view.weather);
    const bool isNamed =
        source && (source->kind == Kind::Place || source->kind == Kind::Preset) && !source->name.empty();
    return isNamed ? weatherSourceName(*source) + ", " + hour : hour;
}

QString captionOf(const ViewState& view, const WorldTimeline& world) {
    const auto* source = std::get_if<WeatherSourceId>(&view.weather);
    if (source && source->kind == WeatherSourceId::Kind::Place)
        return weatherText(*source, world.track(*source).at(view.time));
    return summaryOf(conditionsIn(view, world), world.contents().air());
}

} // namespace welkin::review
