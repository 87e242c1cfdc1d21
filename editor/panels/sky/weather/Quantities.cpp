#include "editor/panels/sky/weather/Quantities.h"

#include "model/weather/Legacy.h"

namespace welkin {

Quantity Quantities::of(Field field) {
    using Scale = Quantity::Scale;
    const Range limits = rangeOf(field);
    const QString metres = tr(" m");
    const auto percentage = [&](const QString& label, const QString& meaning) {
        return Quantity{label, meaning, tr(" %"), limits, limits, Scale::Linear, 0.01, 1, 100};
    };
    switch (field) {
    case Field::Visibility:
        return {tr("Visibility"),
                tr("How far away a dark object can still be told from the horizon."),
                metres,
                limits,
                {50, limits.high},
                Scale::Logarithmic,
                1,
                0};
    case Field::Haze:
        return {tr("Haze height"),
                tr("The haze is 2.7 times thinner this much higher up: low for a mist, high for dust or smoke."),
                metres,
                limits,
                limits,
                Scale::Logarithmic,
                1,
                0};
    case Field::FogThickness:
        return {tr("Thickness"),
                tr("How deep the fog lies on the ground. It fills the valleys too. At 0 there is none."),
                metres,
                limits,
                {0, 600},
                Scale::Square,
                1,
                1};
    case Field::FogVisibility:
        return {tr("Visibility in fog"),
                tr("The visibility inside the ground fog."),
                metres,
                limits,
                {limits.low, 10000},
                Scale::Logarithmic,
                1,
                0};
    case Field::FogNoise: return percentage(tr("Patchiness"), tr("How much the ground fog breaks into banks."));
    case Field::PrecipitationKind: return {tr("Kind"), tr("With Auto it snows at 1 °C and below, and rains above.")};
    case Field::PrecipitationIntensity: return percentage(tr("Intensity"), tr("How hard it rains or snows."));
    case Field::WindDirection:
        return {tr("From"), tr("Where the wind at the clouds blows from, clockwise from north."), tr("°"), limits};
    case Field::WindSpeed:
        return {tr("Speed"), tr("The wind at the clouds. Higher layers move faster still."),
                tr(" m/s"),  limits,
                {0, 50},     Scale::Linear,
                0.5,         1};
    case Field::Temperature:
        return {tr("Temperature"), tr("The air temperature."), tr(" °C"), {-100, 100}, {-30, 45}, Scale::Linear, 1, 1};
    case Field::Elevation:
        return {tr("Elevation"),
                tr("The world height that clouds and fog count from. Without it, the game takes the ground below the "
                   "starting camera."),
                metres,
                {-10000, 10000},
                {-100, 1500},
                Scale::Linear,
                5,
                1};
    case Field::Seed:
        return {tr("Seed"), tr("Each number arranges the same clouds in another way."),
                {},         limits,
                {0, 100},   Scale::Linear,
                1,          0};
    }
    return {};
}

QString Quantities::fullName(Field field) {
    switch (field) {
    case Field::FogThickness: return tr("Fog thickness");
    case Field::PrecipitationKind: return tr("Kind of precipitation");
    case Field::PrecipitationIntensity: return tr("Precipitation");
    case Field::WindDirection: return tr("Wind direction");
    case Field::WindSpeed: return tr("Wind speed");
    default: return of(field).label;
    }
}

Quantity Quantities::overcast() {
    return {tr("Overcast"),
            tr("Up to 1, how cloudy it is. Above 1, how hard it rains or snows."),
            {},
            overcastRange,
            overcastRange,
            Quantity::Scale::Linear,
            0.01};
}

Quantity Quantities::fogRange(const QString& label) {
    return {label,
            tr("The game's older measure of fog. Under a clear sky the visibility is 2.5 times this."),
            tr(" m"),
            fogRangeRange,
            fogRangeRange,
            Quantity::Scale::Logarithmic,
            1,
            0};
}

} // namespace welkin
