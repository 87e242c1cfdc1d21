#include "model/looks/BuiltInLooks.h"

#include "model/section/BareSection.h"

#include <QCoreApplication>

#include <cassert>

namespace welkin::looks {
namespace {

struct BuiltInLook {
    LookFamily family;
    const char* name;
    const char* description;
    std::string_view sky;
    // When its picture is taken, on MaSzyna's clock, and with which seed.
    std::chrono::month_day day;
    std::chrono::minutes hour;
    std::uint32_t seed = 0;
    std::uint32_t hazeColour = plainHaze;
};

// A look states a temperature only where its weather needs one, so that the others suit any season. None has more than
// two layers, which leaves a change from one to another room for the layers of both.
constexpr auto builtInTable = [] {
    using namespace std::chrono;
    using enum LookFamily;
    // clang-format off
    return std::array{
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Fair"),
        QT_TRANSLATE_NOOP("Looks", "Small heaps of cumulus in clean air."),
        "visibility 45000 clouds cumulus 2.5 1400 2300",
        June / 21, 12h + 30min, 4},
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Clear"),
        QT_TRANSLATE_NOOP("Looks", "Deep blue, with a few high wisps."),
        "visibility 60000 clouds cirrus 1.5 9000 cloudwind 250 5",
        June / 21, 11h},
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Mares' tails"),
        QT_TRANSLATE_NOOP("Looks", "Streaks of cirrus on a strong high wind."),
        "visibility 50000 clouds cirrus 5 8500 9300 1.3 cloudwind 280 22",
        August / 20, 19h + 35min},
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Mackerel sky"),
        QT_TRANSLATE_NOOP("Looks", "Ripples of small clouds, at their best in a low sun."),
        "visibility 40000 clouds altocumulus 4.5 3800 4150 clouds cirrocumulus 3 7500 cloudwind 240 12",
        April / 21, 19h + 25min},
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Summer evening"),
        QT_TRANSLATE_NOOP("Looks", "Cumulus under cirrus, which catch the colours of sunset."),
        "visibility 25000 clouds cumulus 2.5 1300 2400 clouds cirrus 3 8000 cloudwind 250 4",
        August / 22, 19h + 41min},
    BuiltInLook{Fair, QT_TRANSLATE_NOOP("Looks", "Heat haze"),
        QT_TRANSLATE_NOOP("Looks", "Hot, still air that pales the distance."),
        "visibility 9000 haze 1800 clouds cumulus 0.8 2000 2500 cloudwind 150 2 temperature 32",
        July / 25, 19h + 45min},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Building clouds"),
        QT_TRANSLATE_NOOP("Looks", "Cumulus grows into towers on a warm day."),
        "visibility 35000 clouds towering_cumulus 2.5 1000 5000 clouds cumulus 2 1100 2100 "
        "cloudwind 220 6 temperature 25",
        July / 10, 12h, 3},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Cloudy"),
        QT_TRANSLATE_NOOP("Looks", "Cumulus under a broken layer, with a little blue."),
        "visibility 30000 clouds cumulus 4 1100 2100 clouds altocumulus 6 3400 cloudwind 260 10",
        May / 20, 13h},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Sunbeams"),
        QT_TRANSLATE_NOOP("Looks", "Shafts of light fall through gaps into hazy air."),
        "visibility 12000 haze 1500 clouds stratocumulus bkn 900",
        April / 21, 17h + 18min, 1},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Halo"),
        QT_TRANSLATE_NOOP("Looks", "A milky veil rings the sun, hours ahead of a warm front."),
        "visibility 35000 clouds cirrus 2 7500 clouds cirrostratus ovc 8500 cloudwind 230 15",
        April / 21, 17h},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Heavy clouds"),
        QT_TRANSLATE_NOOP("Looks", "Dark rolls of cloud that threaten rain."),
        "visibility 22000 clouds stratocumulus 7 800 1900 1.5 clouds altostratus 7 3500 cloudwind 240 14",
        October / 10, 13h},
    BuiltInLook{Cloudy, QT_TRANSLATE_NOOP("Looks", "Overcast"),
        QT_TRANSLATE_NOOP("Looks", "A closed grey deck, dry and without shadows."),
        "visibility 12000 clouds stratocumulus ovc 600 1200 cloudwind 270 6",
        October / 10, 13h},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Drizzle"),
        QT_TRANSLATE_NOOP("Looks", "Fine rain from low stratus that hides the hills."),
        "visibility 4500 haze 400 clouds stratus ovc 120 700 precipitation rain 0.2 cloudwind 230 5 temperature 9",
        October / 25, 12h},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Showers"),
        QT_TRANSLATE_NOOP("Looks", "Sunshine and rain from tall clouds, behind a cold front."),
        "visibility 25000 clouds cumulus 3 800 2000 clouds towering_cumulus 3 900 4500 "
        "precipitation rain 0.35 cloudwind 290 12 temperature 13",
        April / 21, 9h},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Rain"),
        QT_TRANSLATE_NOOP("Looks", "Steady rain from a thick sheet, with ragged clouds below."),
        "visibility 7000 clouds stratocumulus 5 450 900 clouds nimbostratus ovc 1000 "
        "precipitation rain 0.7 cloudwind 240 14 temperature 12",
        September / 15, 13h},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Gale"),
        QT_TRANSLATE_NOOP("Looks", "Low clouds race by, and the rain comes sideways."),
        "visibility 15000 clouds stratocumulus 5.5 400 1000 1.5 clouds altostratus ovc 2500 4500 2 "
        "precipitation rain 0.3 cloudwind 280 32 temperature 8",
        November / 5, 14h + 30min},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Distant storm"),
        QT_TRANSLATE_NOOP("Looks", "Anvils stand on the horizon, and here it is still dry."),
        "visibility 70000 clouds cumulonimbus 1.8 900 10000 clouds cumulus 1 1100 1900 "
        "cloudwind 220 8 temperature 26",
        August / 22, 19h + 18min, 7},
    BuiltInLook{Wet, QT_TRANSLATE_NOOP("Looks", "Thunderstorm"),
        QT_TRANSLATE_NOOP("Looks", "A downpour under the dark base of a storm cloud."),
        "visibility 12000 clouds stratocumulus 4 450 800 clouds cumulonimbus 7.5 800 11000 1.5 "
        "precipitation rain 0.9 cloudwind 240 20 temperature 18",
        July / 10, 9h},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Valley fog at dawn"),
        QT_TRANSLATE_NOOP("Looks", "Shallow fog fills the low ground under a bright sky."),
        "visibility 30000 groundfog 8 200 fognoise 0.5 clouds altocumulus 3 3500 cloudwind 200 2",
        April / 21, 6h + 15min},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Morning mist"),
        QT_TRANSLATE_NOOP("Looks", "Thin banks of mist that glow against the sun."),
        "visibility 15000 groundfog 20 900 fognoise 0.6 clouds cirrus 2 8000 cloudwind 120 2",
        September / 20, 7h + 20min},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Fog"),
        QT_TRANSLATE_NOOP("Looks", "Thick fog, in which the sun is only a glow."),
        "visibility 5000 groundfog 45 260 fognoise 0.6 clouds altostratus 4 3500 cloudwind 200 2",
        October / 20, 16h + 20min},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Snow showers"),
        QT_TRANSLATE_NOOP("Looks", "Flurries and sunshine in cold, clear air."),
        "visibility 15000 clouds cumulus 3.5 700 1900 clouds cirrus 2 7000 "
        "precipitation snow 0.25 cloudwind 320 9 temperature -3",
        February / 10, 15h + 30min},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Snowfall"),
        QT_TRANSLATE_NOOP("Looks", "Steady snow in a light wind."),
        "visibility 2500 clouds nimbostratus ovc 400 2500 precipitation snow 0.6 cloudwind 60 4 temperature -3",
        January / 15, 12h},
    BuiltInLook{FogAndSnow, QT_TRANSLATE_NOOP("Looks", "Blizzard"),
        QT_TRANSLATE_NOOP("Looks", "Driving snow in a hard frost. Little is seen ahead."),
        "visibility 400 fognoise 0.8 clouds nimbostratus ovc 200 3500 1.5 "
        "precipitation snow 1 cloudwind 40 30 temperature -10",
        January / 15, 15h},
    BuiltInLook{Dust, QT_TRANSLATE_NOOP("Looks", "Smog"),
        QT_TRANSLATE_NOOP("Looks", "Still air under a brown haze."),
        "visibility 4000 haze 700 clouds altocumulus 3 3800 cloudwind 220 2",
        September / 15, 17h + 30min, 0, 0xF8CC98},
    BuiltInLook{Dust, QT_TRANSLATE_NOOP("Looks", "Sandstorm"),
        QT_TRANSLATE_NOOP("Looks", "A wall of orange dust on a strong wind."),
        "visibility 850 haze 320 clouds stratocumulus 5 500 1100 cloudwind 250 25",
        July / 10, 16h, 0, 0xFFB070},
    };
    // clang-format on
}();

std::size_t rowNamed(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(builtInTable, name, &BuiltInLook::name) - builtInTable.begin());
}

Conditions weatherOfRow(const BuiltInLook& row) {
    Conditions weather = section::BareSection(row.sky).conditions();
    weather.hazeColour = row.hazeColour;
    return weather;
}

} // namespace

std::vector<Look> builtIn() {
    constexpr std::chrono::year pictureYear(2027);
    std::vector<Look> all;
    all.reserve(builtInTable.size());
    for (const BuiltInLook& row : builtInTable) {
        Moment moment{.time = Zone().toInstant(Date(pictureYear / row.day) + row.hour),
                      .conditions = builtInWeather(row.name)};
        moment.conditions.seed = row.seed;
        all.push_back({row.name, QCoreApplication::translate("Looks", row.name),
                       QCoreApplication::translate("Looks", row.description), row.family, std::move(moment)});
    }
    return all;
}

std::string_view builtInSky(std::string_view name) {
    return builtInTable.at(rowNamed(name)).sky;
}

Conditions builtInWeather(std::string_view name) {
    // A file's presets ask again after each edit.
    static const auto weathers = [] {
        std::array<Conditions, builtInTable.size()> read;
        std::ranges::transform(builtInTable, read.begin(), weatherOfRow);
        return read;
    }();
    return weathers.at(rowNamed(name));
}

QString picturePathOf(const Look& builtInLook) {
    return "looks/" + builtInLook.name.toLower().remove(u'\'').replace(u' ', u'_') + ".jpg";
}

} // namespace welkin::looks
