#include "model/presets/Looks.h"

#include "model/formats/scenery/Scenery.h"
#include "model/text/Ascii.h"

namespace welkin {
namespace {

struct BuiltIn {
    std::string_view engineName;
    const char* sky;
    std::uint32_t hazeColour = plainHaze;
};

constexpr std::array builtIns{
    BuiltIn{"24h_weather_sunny", "visibility 60000 clouds cumulus 1 1400 clouds cirrus 2 9000"},
    BuiltIn{"24h_weather_light_clouds", "visibility 40000 clouds cumulus 3 1200"},
    BuiltIn{"24h_weather_cloudy", "visibility 25000 clouds stratocumulus 6 1100"},
    BuiltIn{"24h_weather_rain", "visibility 3500 clouds nimbostratus ovc 500 precipitation rain 0.7"},
    BuiltIn{"24h_weather_heavy_clouds", "visibility 14000 clouds stratocumulus 7 700 clouds altostratus ovc 3000"},
    BuiltIn{"24h_weather_fog", "visibility 2500 groundfog 90 220 clouds stratus 6 350"},
    BuiltIn{"24h_weather_pollution", "visibility 3000 haze 1200", 0xC8B878},
    BuiltIn{"24h_weather_sandstorm", "visibility 700 haze 1500 cloudwind 250 25", 0xE09858},
};

const BuiltIn& builtInFor(const authority::Preset& preset) {
    const auto* found = std::ranges::find_if(
        builtIns, [&](const BuiltIn& each) { return ascii::sameWord(each.engineName, preset.engineName); });
    return found == builtIns.end() ? builtIns[1] : *found;
}

} // namespace

std::string_view builtInSkyText(const authority::Preset& preset) {
    return builtInFor(preset).sky;
}

Conditions builtInLook(const authority::Preset& preset) {
    static const auto looks = [] {
        std::array<Conditions, builtIns.size()> read;
        std::ranges::transform(builtIns, read.begin(), [](const BuiltIn& each) {
            const scenery::Scenery section({.bytes = each.sky}, nullptr, scenery::Scenery::Extent::InsideOfSection);
            Conditions look = section.project().meant.conditions;
            look.hazeColour = each.hazeColour;
            return look;
        });
        return read;
    }();
    return looks.at(static_cast<std::size_t>(&builtInFor(preset) - builtIns.data()));
}

Looks builtInLooks(const std::vector<authority::Preset>& presets) {
    Looks looks;
    for (const authority::Preset& preset : presets) looks.emplace(preset.name, builtInLook(preset));
    return looks;
}

} // namespace welkin
