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
    const std::string place = placeShown(worldTimeline, state.weather);
    ambient::PixelMoment village = worldTimeline.world().villageAt(litAt, weather, place);
    if (state.dressVillage) state.dressVillage(village, place);
    return village;
}

} // namespace

std::string placeShown(const WorldTimeline& worldTimeline, const WeatherSource& weather) {
    const auto* source = std::get_if<WeatherSourceId>(&weather);
    const bool isOfPlace = source && source->kind == WeatherSourceId::Kind::Place && !source->name.empty();
    return isOfPlace ? source->name : worldTimeline.world().place();
}

std::optional<Whereabouts> whereaboutsOf(const WorldTimeline& worldTimeline, const ViewState& state) {
    if (!worldTimeline.world().followsRealTime()) return std::nullopt;
    return Whereabouts{state.time, placeShown(worldTimeline, state.weather)};
}

Shot makeShot(const WorldTimeline& worldTimeline, const ViewState& state) {
    const Instant litAt =
        state.heldPhase ? worldTimeline.daylight().atHour(wholeDay * *state.heldPhase, state.time) : state.time;
    Shot shot = state.view == View::Village ? Shot{villageFor(worldTimeline, state, litAt), state.size}
                                            : Shot{skyFor(worldTimeline, state, litAt), state.size, state.quality};
    shot.whereabouts = whereaboutsOf(worldTimeline, state);
    if (shot.sky()) setGround(shot, state);
    return shot;
}

VillageDresser dressedAs(ambient::PixelMoment village) {
    return [village = std::move(village)](ambient::PixelMoment& plain, const std::string& /*place*/) {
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
