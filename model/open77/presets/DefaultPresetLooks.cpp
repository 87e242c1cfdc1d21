#include "model/open77/presets/DefaultPresetLooks.h"

#include "model/base/text/Ascii.h"
#include "model/looks/BuiltInLooks.h"

namespace welkin {
namespace {

struct EngineLook {
    std::string_view engineName;
    std::string_view lookName;
};

constexpr std::array engineLooks{
    EngineLook{"24h_weather_sunny", "Clear"},
    EngineLook{"24h_weather_light_clouds", "Fair"},
    EngineLook{"24h_weather_cloudy", "Cloudy"},
    EngineLook{"24h_weather_rain", "Rain"},
    EngineLook{"24h_weather_heavy_clouds", "Heavy clouds"},
    EngineLook{"24h_weather_fog", "Fog"},
    EngineLook{"24h_weather_pollution", "Smog"},
    EngineLook{"24h_weather_sandstorm", "Sandstorm"},
};

std::string_view lookNameOf(const authority::Preset& preset) {
    const auto found = std::ranges::find_if(
        engineLooks, [&](const EngineLook& each) { return ascii::sameWord(each.engineName, preset.engineName); });
    return found == engineLooks.end() ? "Fair" : found->lookName;
}

} // namespace

std::string_view builtInSkyText(const authority::Preset& preset) {
    return looks::builtInSky(lookNameOf(preset));
}

Conditions builtInLook(const authority::Preset& preset) {
    return looks::builtInWeather(lookNameOf(preset));
}

PresetSkies builtInLooks(const std::vector<authority::Preset>& presets) {
    PresetSkies looks;
    for (const authority::Preset& preset : presets) looks.emplace(preset.name, builtInLook(preset));
    return looks;
}

} // namespace welkin
