#include "model/moment/VillageCodec.h"

#include "model/moment/Codec.h"

namespace welkin {
namespace {

using namespace ambient;

/// The engine takes any number, and the renderer holds each to what it can draw.
constexpr double vast = 1e15;
constexpr std::size_t longestKey = 1024;

void walkNumber(const Codec& codec, double& value) {
    codec.number(value, -vast, vast);
}

void walkSwitches(const Codec& codec, PixelSwitches& switches) {
    using Switch = std::pair<const char*, bool PixelSwitches::*>;
    constexpr std::array<Switch, 16> all{{{"weather", &PixelSwitches::weather},
                                          {"grade", &PixelSwitches::grade},
                                          {"night", &PixelSwitches::night},
                                          {"cave", &PixelSwitches::cave},
                                          {"sway", &PixelSwitches::sway},
                                          {"vignette", &PixelSwitches::vignette},
                                          {"drift", &PixelSwitches::drift},
                                          {"birds", &PixelSwitches::birds},
                                          {"butterflies", &PixelSwitches::butterflies},
                                          {"fireflies", &PixelSwitches::fireflies},
                                          {"smoke", &PixelSwitches::smoke},
                                          {"hud", &PixelSwitches::hud},
                                          {"reducedEffects", &PixelSwitches::reducedEffects},
                                          {"batterySaver", &PixelSwitches::batterySaver},
                                          {"fewerLights", &PixelSwitches::fewerLights},
                                          {"reducedFlashes", &PixelSwitches::reducedFlashes}}};
    const PixelSwitches usual;
    for (const auto& [key, member] : all)
        if (codec.has(key, switches.*member != usual.*member)) codec[key].flag(switches.*member);
}

} // namespace

void walkVillage(const Codec& codec, PixelMoment& moment) {
    codec["time"].instant(moment.time);
    codec["day"]["phase"].number(moment.day.phase, 0, 1);
    codec["day"]["color"].number(moment.day.color);
    walkNumber(codec["day"]["alpha"], moment.day.alpha);
    walkNumber(codec["day"]["night"], moment.day.night);
    codec["kind"].text(moment.weatherKind, longestKey);
    walkNumber(codec["intensity"], moment.weatherIntensity);
    codec["grade"].optional(moment.grade, [](const Codec& place, Grade& grade) {
        place["color"].number(grade.color);
        walkNumber(place["day"], grade.day);
        walkNumber(place["night"], grade.night);
    });
    codec["placement"].choice(moment.gradePlacement, {"top", "bottom"});
    walkNumber(codec["air"]["wind"], moment.air.wind);
    walkNumber(codec["air"]["gustSeconds"], moment.air.gustSeconds);
    walkNumber(codec["air"]["gustPx"], moment.air.gustPx);
    walkNumber(codec["air"]["minReach"], moment.air.minReach);
    codec["health"].number(moment.health, 0, 1);
    walkNumber(codec["hero"]["x"], moment.hero.x);
    walkNumber(codec["hero"]["y"], moment.hero.y);
    codec["seed"].number(moment.seed);
    if (codec.has("switches", moment.switches != PixelSwitches())) walkSwitches(codec["switches"], moment.switches);
}

void keepOnlyWhatShows(PixelMoment& /*moment*/) {}

} // namespace welkin
