#include "model/viewing/timeline/ViewState.h"

#include "model/engine1681/ambient/KindLook.h"
#include "model/ground/FogReach.h"
#include "model/ground/Ground.h"
#include "model/weather/Air.h"
#include "model/weather/WindDrift.h"

namespace welkin {
namespace {

Conditions conditionsFor(const WorldTimeline& worldTimeline, const ViewState& state) {
    if (const auto* weatherSource = std::get_if<WeatherSourceId>(&state.weather))
        return worldTimeline.track(*weatherSource).conditionsAt(state.time);
    return std::get<Conditions>(state.weather);
}

/// Turns what the weather says of the whole day into the figures of one hour.
Conditions resolvedAt(Seconds hour, Conditions conditions, Celsius air) {
    conditions.temperature = conditions.temperature.value_or(air);
    if (conditions.dailyTemperatures) conditions.temperature = temperatureAt(*conditions.dailyTemperatures, hour);
    conditions.dailyTemperatures.reset();
    if (conditions.dewPoint && fallsAsSnow(conditions, air)) conditions.precipitation.kind = PrecipitationKind::Snow;
    conditions.dewPoint.reset();
    return conditions;
}

Moment skyFor(const WorldTimeline& worldTimeline, const ViewState& state, Instant litAt) {
    Moment sky{.time = worldTimeline.world().sunTimeOf(litAt),
               .place = worldTimeline.contents().site.place,
               .conditions = resolvedAt(worldTimeline.daylight().hourAt(litAt), conditionsFor(worldTimeline, state),
                                        worldTimeline.contents().air()),
               .cloudDrift = state.drift.offset,
               .camera = state.camera,
               .view = state.options};
    if (state.drift.rule == CloudDrift::Rule::Held) return sky;
    const auto* weatherSource = std::get_if<WeatherSourceId>(&state.weather);
    sky.cloudDrift += weatherSource ? worldTimeline.driftAt(state.time, *weatherSource)
                                    : driftAt(sky.conditions.cloudWind, state.time);
    return sky;
}

/// Lays the weather over the ground that the viewer has chosen.
void setGround(Shot& shot, const ViewState& state) {
    Moment& sky = *shot.sky();
    const auto route = state.ground ? state.ground->route() : nullptr;
    if (route && state.groundChoice == GroundChoice::Own) {
        shot.ground = state.ground;
        sky.ground = state.ground->fingerprint();
        sky.reference = Metres(ground::referenceHeight(sky.conditions, *route));
        return;
    }
    // The sample's railway stands for the place where the game would start.
    const double railway = route ? ground::referenceHeight({}, *route) : 0;
    if (sky.conditions.elevation) sky.reference = Metres(*sky.conditions.elevation - railway);
    sky.view.targets.reset();
}

ambient::PixelMoment villageFor(const WorldTimeline& worldTimeline, const ViewState& state, Instant litAt) {
    const auto* weatherSource = std::get_if<WeatherSourceId>(&state.weather);
    const ambient::Weather weather =
        weatherSource ? worldTimeline.track(*weatherSource).villageWeatherAt(state.time)
                      : ambient::weatherOf(conditionsFor(worldTimeline, state), worldTimeline.contents().air());
    const bool showsPlace = weatherSource && weatherSource->kind == WeatherSourceId::Kind::Place;
    ambient::PixelMoment village =
        worldTimeline.world().villageAt(litAt, weather, showsPlace ? weatherSource->name : "");
    if (state.dressVillage) state.dressVillage(village);
    return village;
}

} // namespace

Shot makeShot(const WorldTimeline& worldTimeline, const ViewState& state) {
    const Instant litAt =
        state.heldPhase ? worldTimeline.daylight().atHour(wholeDay * *state.heldPhase, state.time) : state.time;
    if (state.view == View::Village) return {villageFor(worldTimeline, state, litAt), state.size};
    Shot shot{skyFor(worldTimeline, state, litAt), state.size, state.quality};
    setGround(shot, state);
    return shot;
}

std::function<void(ambient::PixelMoment&)> dressedAs(ambient::PixelMoment village) {
    return [village = std::move(village)](ambient::PixelMoment& plain) {
        ambient::PixelMoment dressed = village;
        dressed.time = plain.time;
        dressed.day = plain.day;
        dressed.grade = plain.grade;
        dressed.weatherKind = plain.weatherKind;
        dressed.weatherIntensity = plain.weatherIntensity;
        plain = std::move(dressed);
    };
}

} // namespace welkin
