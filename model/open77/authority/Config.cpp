#include "model/open77/authority/Config.h"

#include "model/base/text/Ascii.h"

#include <algorithm>

namespace welkin::authority {

std::vector<Preset> standardPresets() {
    const auto preset = [](const char* name, const std::string& engineName, double weight, int shortest, int longest,
                           int transition) {
        return Preset{
            name, "24h_weather_" + engineName, weight, Seconds(shortest), Seconds(longest), Seconds(transition)};
    };
    return {preset("sunny", "sunny", 28, 480, 900, 18),
            preset("lightclouds", "light_clouds", 24, 360, 720, 20),
            preset("cloudy", "cloudy", 18, 300, 600, 24),
            preset("rain", "rain", 12, 180, 420, 30),
            preset("heavyclouds", "heavy_clouds", 8, 240, 480, 26),
            preset("fog", "fog", 5, 180, 360, 28),
            preset("pollution", "pollution", 3, 180, 360, 28),
            preset("sandstorm", "sandstorm", 2, 120, 300, 35)};
}

std::map<std::string, std::string> standardAliases() {
    return {{"clear", "sunny"},
            {"light_clouds", "lightclouds"},
            {"clouds", "cloudy"},
            {"heavy_clouds", "heavyclouds"},
            {"storm", "sandstorm"}};
}

const Preset* Config::find(std::string_view name) const {
    const auto alias =
        std::ranges::find_if(aliases, [&](const auto& each) { return ascii::sameWord(each.first, name); });
    const std::string_view wanted = alias == aliases.end() ? name : alias->second;
    const auto found = std::find_if(presets.rbegin(), presets.rend(), [&](const Preset& each) {
        return ascii::sameWord(each.name, wanted) || ascii::sameWord(each.engineName, wanted);
    });
    return found == presets.rend() ? nullptr : &*found;
}

} // namespace welkin::authority
