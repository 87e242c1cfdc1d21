#include "model/open77/presets/BuiltInLooks.h"

#include "model/base/text/Ascii.h"
#include "model/section/BareSection.h"

namespace welkin {
namespace {

struct BuiltIn {
    std::string_view engineName;
    const char* sky;
    std::uint32_t hazeColour = plainHaze;
};

// They share one seed, since another would move every cloud at the start of a transition.
constexpr std::array builtIns{
    BuiltIn{"24h_weather_sunny", "visibility 60000 clouds cirrus 1.5 9000 cloudwind 250 5"},
    BuiltIn{"24h_weather_light_clouds", "visibility 45000 clouds cumulus 2.5 1400 2300"},
    BuiltIn{"24h_weather_cloudy",
            "visibility 30000 clouds cumulus 4 1100 2100 clouds altocumulus 6 3400 cloudwind 260 10"},
    BuiltIn{"24h_weather_rain", "visibility 7000 clouds stratocumulus 5 450 900 clouds nimbostratus ovc 1000 "
                                "precipitation rain 0.7 cloudwind 240 14"},
    BuiltIn{"24h_weather_heavy_clouds",
            "visibility 22000 clouds stratocumulus 7 800 1900 1.5 clouds altostratus 7 3500 cloudwind 240 14"},
    BuiltIn{"24h_weather_fog",
            "visibility 5000 groundfog 45 260 fognoise 0.6 clouds altostratus 4 3500 cloudwind 200 2"},
    BuiltIn{"24h_weather_pollution", "visibility 4000 haze 700 clouds altocumulus 3 3800 cloudwind 220 2", 0xF8CC98},
    BuiltIn{"24h_weather_sandstorm", "visibility 850 haze 320 clouds stratocumulus 5 500 1100 cloudwind 250 25",
            0xFFB070},
};

const BuiltIn& builtInFor(const authority::Preset& preset) {
    const auto found = std::ranges::find_if(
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
            Conditions look = section::BareSection(each.sky).conditions();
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
