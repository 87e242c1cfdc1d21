#include "model/engine1681/ambient/Starters.h"

#include <QCoreApplication>

namespace welkin::ambient {
namespace {

class Starters {
    Q_DECLARE_TR_FUNCTIONS(Starters)
};

/// `keys` run from the end of the night to its return, and `night` is the key at either midnight.
DayClockOptions starterDay(DayKey night, std::vector<DayKey> keys, std::array<double, 4> phases) {
    keys.insert(keys.begin(), night);
    keys.push_back({1, night.color, night.alpha});
    return {.period = std::chrono::hours(1),
            .keys = std::move(keys),
            .phases = {{"dawn", phases[0]}, {"day", phases[1]}, {"dusk", phases[2]}, {"night", phases[3]}}};
}

WeatherEntry clearSky(double weight) {
    return {std::string(clearKind), weight};
}

WeatherEntry weatherOf(const char* kind, double weight, double weakest, double strongest) {
    return {kind, weight, IntensityRange{weakest, strongest}};
}

WeatherTable starterTable(int slotMinutes, int fadeSeconds, std::vector<WeatherPlace> places) {
    return {std::chrono::minutes(slotMinutes), std::chrono::seconds(fadeSeconds), std::move(places), {}};
}

} // namespace

std::vector<Starter<DayClockOptions>> starterDays() {
    return {{Starters::tr("Mild day"), Starters::tr("A rosy dawn, a golden evening and a blue night."),
             starterDay({0, 0x0c1438, 0.58},
                        {{0.18, 0x0c1438, 0.58},
                         {0.26, 0xe8907c, 0.24},
                         {0.34, 0xfff2dc, 0},
                         {0.7, 0xfff2dc, 0},
                         {0.78, 0xff9c50, 0.24},
                         {0.83, 0x583878, 0.42},
                         {0.88, 0x0c1438, 0.58}},
                        {0.22, 0.32, 0.74, 0.86})},
            {Starters::tr("Midsummer"), Starters::tr("Long, warm evenings, and a short night that stays light."),
             starterDay({0, 0x243070, 0.42},
                        {{0.09, 0x243070, 0.42},
                         {0.16, 0xf8a8a0, 0.2},
                         {0.25, 0xfff6d8, 0},
                         {0.76, 0xffe8b0, 0},
                         {0.86, 0xffa848, 0.22},
                         {0.92, 0xb05888, 0.32},
                         {0.97, 0x243070, 0.42}},
                        {0.12, 0.22, 0.82, 0.95})},
            {Starters::tr("Northern winter"), Starters::tr("A few pale hours between long blue twilights."),
             starterDay({0, 0x081028, 0.66},
                        {{0.28, 0x081028, 0.66},
                         {0.36, 0x4058a0, 0.4},
                         {0.42, 0xf0c0c8, 0.16},
                         {0.5, 0xe0ecff, 0.06},
                         {0.6, 0xf0b0a0, 0.18},
                         {0.66, 0x384890, 0.42},
                         {0.74, 0x081028, 0.66}},
                        {0.32, 0.43, 0.59, 0.7})},
            {Starters::tr("Desert day"), Starters::tr("A glaring noon, a quick red sunset and a cold violet night."),
             starterDay({0, 0x180c38, 0.56},
                        {{0.22, 0x180c38, 0.56},
                         {0.26, 0xff8858, 0.26},
                         {0.31, 0xffe0a0, 0.04},
                         {0.5, 0xfff0b8, 0.12},
                         {0.71, 0xffd080, 0.06},
                         {0.76, 0xf05828, 0.32},
                         {0.8, 0x180c38, 0.56}},
                        {0.23, 0.29, 0.73, 0.79})}};
}

std::vector<Starter<WeatherTable>> starterClimates() {
    return {{Starters::tr("Lowlands"), Starters::tr("Mostly fair, with showers, and mist in the woods."),
             starterTable(8, 30,
                          {{"village", {clearSky(7), weatherOf("rain", 2, 0.3, 0.9), weatherOf("fog", 1, 0.3, 0.7)}},
                           {"woods", {clearSky(5), weatherOf("rain", 3, 0.3, 1), weatherOf("fog", 2, 0.5, 1)}},
                           {"cave", {}}})},
            {Starters::tr("Wet coast"), Starters::tr("Rain and sea fog, and weather that changes fast."),
             starterTable(5, 25,
                          {{"harbour", {clearSky(4), weatherOf("rain", 4, 0.4, 1), weatherOf("fog", 2, 0.5, 1)}},
                           {"cliffs", {clearSky(2), weatherOf("rain", 5, 0.6, 1), weatherOf("fog", 3, 0.7, 1)}}})},
            {Starters::tr("Mountains"), Starters::tr("Rain in the valley, and more snow the higher you climb."),
             starterTable(10, 40,
                          {{"valley", {clearSky(6), weatherOf("rain", 3, 0.3, 0.8), weatherOf("snow", 1, 0.2, 0.5)}},
                           {"pass", {clearSky(4), weatherOf("snow", 4, 0.4, 0.9), weatherOf("fog", 2, 0.5, 1)}},
                           {"summit", {clearSky(3), weatherOf("snow", 7, 0.6, 1)}}})},
            {Starters::tr("Ashlands"), Starters::tr("Dry plains below a volcano that seldom rests."),
             starterTable(12, 45,
                          {{"plains", {clearSky(8), weatherOf("ash", 2, 0.2, 0.6)}},
                           {"crater", {clearSky(2), weatherOf("ash", 7, 0.5, 1), weatherOf("fog", 1, 0.4, 0.8)}}})}};
}

} // namespace welkin::ambient
