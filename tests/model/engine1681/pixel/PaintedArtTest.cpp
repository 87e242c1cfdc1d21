#include "model/engine1681/pixel/LifeArt.h"
#include "model/engine1681/pixel/WeatherArt.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;

std::string sizesOf(const Textures& textures, const std::string& prefix) {
    std::string sizes;
    for (const auto& [key, bitmap] : textures)
        if (key.starts_with(prefix)) sizes += std::to_string(bitmap.width) + 'x' + std::to_string(bitmap.height) + ' ';
    return sizes;
}

TEST(PaintedArt, HasTheEnginesKeysAndSizes) {
    Textures textures;
    const WeatherLooks looks = paintWeatherArt(textures);
    EXPECT_EQ(paintLifeArt(textures).butterflies.size(), 4);
    EXPECT_THAT(looks.at("snow").keys,
                testing::ElementsAre("wx_snow_2", "wx_snow_1", "wx_snow_0", "wx_snow_1", "wx_snow_0"));
    const std::map<std::string, std::string> sizes{
        {"wx_rain_", "2x5 2x4 "},      {"wx_splash_", "5x2 5x2 "},
        {"wx_snow_", "1x1 2x2 3x3 "},  {"wx_ash_", "2x1 2x2 1x2 "},
        {"wx_fog_", "72x14 56x12 "},   {"life_leaf_1_", "2x1 2x2 1x2 "},
        {"life_seed_", "1x1 2x1 "},    {"life_ember_", "1x1 1x1 1x1 "},
        {"life_mote_", "1x1 1x1 "},    {"life_ash_", "2x1 2x2 "},
        {"life_fly_3_", "3x2 3x2 "},   {"life_bird_", "5x2 5x2 3x1 "},
        {"life_firefly_", "3x3 3x3 "}, {"life_puff_", "2x2 3x3 4x3 5x4 6x5 7x5 "}};
    for (const auto& [prefix, wanted] : sizes) EXPECT_EQ(sizesOf(textures, prefix), wanted) << prefix;
}

TEST(PaintedArt, NewColoursNeedANewPrefix) {
    Textures textures;
    paintWeatherArt(textures, {.snow = 0xFF111111});
    paintWeatherArt(textures, {.snow = 0xFF222222});
    paintWeatherArt(textures, {.snow = 0xFF333333}, "peak_");
    paintLifeArt(textures, {.bird = 0xFF444444});
    EXPECT_EQ(textures.at("wx_snow_0").at(0, 0), 0xFF111111);
    EXPECT_EQ(textures.at("peak_snow_0").at(0, 0), 0xFF333333);
    EXPECT_EQ(textures.at("life_bird_0").at(0, 0), 0xFF444444);
}

TEST(Bitmap, ARowsWidthSpansItsGaps) {
    const std::array inks{Ink{'#', 0xFF000000}};
    EXPECT_THAT(rowWidthsOf(bitmapOf("..... .#.#. ..#", inks)), testing::ElementsAre(0, 3, 1));
}

} // namespace
} // namespace welkin::test
