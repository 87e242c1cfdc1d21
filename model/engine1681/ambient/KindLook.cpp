#include "model/engine1681/ambient/KindLook.h"

#include "model/base/Arithmetic.h"
#include "model/weather/Air.h"
#include "model/weather/Blend.h"
#include "model/weather/Calendar.h"

namespace welkin::ambient {
namespace {

Conditions fullLookOf(std::string_view kind, const PresetSkies& presets) {
    if (const auto preset = presets.find(kind); preset != presets.end()) return preset->second;
    if (kind == clearKind) return {.visibility = 40000, .clouds = {{Genus::Cumulus, 0.25F, 1300, 2400}}};
    if (kind == "rain")
        return {.visibility = 3000,
                .clouds = {{Genus::Nimbostratus, 1, 500, 3500}},
                .precipitation = {PrecipitationKind::Rain, 0.9F}};
    if (kind == "snow")
        return {.visibility = 1200,
                .clouds = {{Genus::Nimbostratus, 1, 500, 2500}},
                .precipitation = {PrecipitationKind::Snow, 0.9F},
                .temperature = -4};
    if (kind == "ash") return {.visibility = 1500, .haze = 3000, .clouds = {{Genus::Altostratus, 1, 3000, 5000, 3}}};
    if (kind == "fog")
        return {.visibility = 4000, .groundFog = {90, 150}, .clouds = {{Genus::Stratus, 0.75F, 300, 700}}};
    return {.visibility = 12000, .clouds = {{Genus::Stratocumulus, 0.9F, 900, 1500}}};
}

} // namespace

Conditions lookOf(Weather weather, const PresetSkies& presets) {
    const auto strength = static_cast<Fraction>(saturate(weather.intensity));
    const Conditions fair = fullLookOf(clearKind, presets);
    const Conditions full = fullLookOf(weather.kind, presets);
    Conditions look = blend(fair, full, strength, ReadingMode::Meant);
    // Even a drizzle needs its cloud, so the sky closes well before the weather is at its height.
    look.clouds = blend(fair, full, 2.5F * strength, ReadingMode::Meant).clouds;
    return look;
}

Weather weatherOf(const Conditions& conditions, Celsius air) {
    const Precipitation& falling = conditions.precipitation;
    if (falling.falls()) return {fallsAsSnow(conditions, air) ? "snow" : "rain", falling.intensity};
    constexpr double firstMist = 3000;
    constexpr double thickestFog = 150;
    const double fog =
        saturate(std::log(firstMist / conditions.visibilityAtGround()) / std::log(firstMist / thickestFog));
    return fog > 0 ? Weather{"fog", fog} : Weather();
}

DayState dayUnderSun(double phase, double sunAltitude) {
    // Its keys stand at the sun's altitudes rather than at hours.
    static const DayClock light(
        {.period = wholeDay,
         .keys = {{-12, 0x0C1234, 0.55}, {-3, 0x50305C, 0.3}, {3, 0xFF9850, 0.12}, {14, 0xFFF0D8, 0}}});
    DayState day = light.atPhase(sunAltitude);
    day.phase = phase;
    return day;
}

} // namespace welkin::ambient
