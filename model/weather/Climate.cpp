#include "model/weather/Climate.h"

#include "model/base/text/Ascii.h"

namespace welkin {
namespace {

/// The game's visibility, layers and precipitation for each kind, in a warm month where the month matters.
/// Winds and temperatures are chosen by eye from what it draws.
Conditions dayOf(Climate climate) {
    using enum Genus;
    constexpr Precipitation dry{PrecipitationKind::None, 0};
    constexpr Wind breeze{270, 5};
    const auto day = [](Metres visibility, std::vector<CloudLayer> clouds, Precipitation precipitation, Wind wind,
                        std::optional<Celsius> temperature = std::nullopt) {
        return Conditions{.visibility = visibility,
                          .clouds = std::move(clouds),
                          .precipitation = precipitation,
                          .cloudWind = wind,
                          .temperature = temperature};
    };
    switch (climate) {
    case Climate::Fair:
        return day(30000, {{Cumulus, 0.15F, 1400, 2400}, {Cirrus, 0.2F, 8500, 9200, 0.7F}}, dry, breeze);
    case Climate::Overcast: return day(9000, {{Stratocumulus, 1, 500, 1100}}, dry, breeze);
    case Climate::Showers:
        return day(15000, {{Cumulus, 0.5F, 900, 2200}, {ToweringCumulus, 0.3F, 900, 4500}},
                   {PrecipitationKind::Auto, 0.5F}, {270, 7});
    case Climate::Storm:
        return day(4000, {{Stratocumulus, 0.6F, 600, 1200}, {Cumulonimbus, 0.75F, 800, 10500}},
                   {PrecipitationKind::Rain, 0.9F}, {270, 8});
    case Climate::Fog: {
        Conditions foggy = day(1500, {{Stratus, 0.9F, 150, 400}}, dry, {270, 2});
        foggy.groundFog = {90, 200};
        foggy.fogNoise = 0.35F;
        return foggy;
    }
    case Climate::Frost: return day(25000, {{Cirrus, 0.1F, 8500, 9200, 0.6F}}, dry, {80, 3}, -8);
    case Climate::Thaw: return day(5000, {{Nimbostratus, 1, 250, 2000}}, {PrecipitationKind::Rain, 0.2F}, {230, 9}, 3);
    case Climate::Blizzard:
        return day(600, {{Nimbostratus, 1, 200, 3000}}, {PrecipitationKind::Snow, 0.85F}, {270, 18}, -4);
    case Climate::Gale:
        return day(12000, {{Stratocumulus, 0.8F, 600, 1500}, {Altostratus, 0.6F, 3000, 4200}},
                   {PrecipitationKind::Auto, 0.25F}, {280, 21});
    case Climate::Heat: return day(20000, {{Cumulus, 0.1F, 1800, 2600}}, dry, {150, 3}, 25);
    default: return day(20000, {{Cumulus, 0.5F, 1200, 2400}, {Cirrus, 0.25F, 8500, 9200, 0.7F}}, dry, breeze);
    }
}

} // namespace

std::optional<Climate> climateNamed(std::string_view word) {
    const auto index = std::ranges::find(climateNames, ascii::lowered(word)) - climateNames.begin();
    return index < std::ssize(climateNames) ? std::optional(static_cast<Climate>(index)) : std::nullopt;
}

std::string_view nameOf(Climate climate) {
    return climateNames.at(static_cast<std::size_t>(climate));
}

Conditions exampleDay(Climate climate, const Conditions& before) {
    Conditions day = dayOf(climate);
    day.climate = climate;
    day.elevation = before.elevation;
    day.seed = before.seed;
    day.hazeColour = before.hazeColour;
    return day;
}

} // namespace welkin
