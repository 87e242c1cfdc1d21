#include "model/timeline/ViewState.h"

#include "model/ambient/KindLook.h"
#include "model/sky/Air.h"
#include "model/sky/Drift.h"

namespace welkin {
namespace {

Conditions conditionsFor(const Course& course, const ViewState& state) {
    if (const auto* showing = std::get_if<Showing>(&state.weather))
        return course.track(*showing).conditionsAt(state.time);
    if (const auto* change = std::get_if<scenery::Rehearsal>(&state.weather))
        return scenery::rehearse(*change, course.project(), course.reading()).run.present();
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

Moment skyFor(const Course& course, const ViewState& state, Instant litAt) {
    Moment sky{.time = course.world().sunTimeOf(litAt),
               .place = course.project().site.place,
               .conditions =
                   resolvedAt(course.daylight().hourAt(litAt), conditionsFor(course, state), course.project().air()),
               .cloudDrift = state.drift.offset,
               .camera = state.camera,
               .view = state.options};
    if (state.drift.rule == CloudDrift::Rule::Held) return sky;
    const auto* showing = std::get_if<Showing>(&state.weather);
    sky.cloudDrift += showing ? course.driftAt(state.time, *showing) : driftAt(sky.conditions.cloudWind, state.time);
    return sky;
}

ambient::PixelMoment villageFor(const Course& course, const ViewState& state, Instant litAt) {
    const auto* showing = std::get_if<Showing>(&state.weather);
    const ambient::Weather weather = showing ? course.track(*showing).villageWeatherAt(state.time)
                                             : ambient::weatherOf(conditionsFor(course, state), course.project().air());
    const bool showsPlace = showing && showing->kind == Showing::Kind::Place;
    ambient::PixelMoment village = course.world().villageAt(litAt, weather, showsPlace ? showing->name : "");
    if (state.dressVillage) state.dressVillage(village);
    return village;
}

} // namespace

Shot makeShot(const Course& course, const ViewState& state) {
    const Instant litAt =
        state.heldPhase ? course.daylight().atHour(wholeDay * *state.heldPhase, state.time) : state.time;
    if (state.view == View::Village) return {villageFor(course, state, litAt), state.size};
    return {skyFor(course, state, litAt), state.size, state.quality};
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
