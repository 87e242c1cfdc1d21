#include "model/viewing/moment/Shot.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/viewing/moment/ConditionsCodec.h"
#include "model/weather/Blend.h"
#include "tests/support/Documents.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

Shot rainySky() {
    return {
        Moment{
            .time = Instant(Milliseconds(1798761600123.25)),
            .place = {-33.87, 151.2},
            .conditions = {.clouds = {{Genus::Stratus, 0.3F, 310.7F, 700}}, .temperature = -0.1F, .seed = 4000000000},
            .cloudDrift = {1e10 / 3, -0.1},
            .camera = {{1.5F, 20, -3}, 10.1F, -4, 33},
            .view = {true}},
        {640, 360},
        SkyQuality::DraftTimeDrag};
}

std::optional<Code> refusalToRead(std::string_view text) {
    return refusalOf(decodeShot(text).map([](const Shot&) {}));
}

TEST(Shot, EveryBlendOfThePresetsComesBackExactly) {
    const PresetSkies looks = builtInLooks(authority::standardPresets());
    for (const auto& [oneName, one] : looks) {
        for (const auto& [otherName, other] : looks) {
            const Conditions between = blend(one, other, 0.37F, ReadingMode::Meant);
            EXPECT_EQ(decodeConditions(encodeConditions(between)).value(), between) << oneName << ' ' << otherName;
        }
    }
}

TEST(Shot, IsOneLineThatSurvivesABugReport) {
    ambient::PixelMoment village{.time = Instant(Milliseconds(-5)), .day = {0.9, 0x102030, 0.4, 1. / 3}};
    village.weatherKind = "mg\xC5\x82\x61 \"}\n";
    village.grade = {0x123456, 0.1, 0.05};
    village.switches.birds = false;
    for (const Shot& shot : {rainySky(), Shot{village}}) {
        std::string line = encodeShot(shot);
        EXPECT_THAT(line, testing::Each(testing::AllOf(testing::Ge(' '), testing::Le('~'))));
        EXPECT_EQ(encodeShot(decodeShot(line).value()), line);
        const Shot read = decodeShot("The {fog} is wrong:\r\n`" + line.insert(70, "\r\n") + "`\n{}").value();
        EXPECT_EQ(read, shot);
    }
}

TEST(Shot, NamesItsGroundAndIsThenOfVersionTwo) {
    EXPECT_THAT(encodeShot(rainySky()), testing::StartsWith(R"({"welkinMoment":1,)"));
    Shot shot = rainySky();
    Moment& sky = *shot.sky();
    sky.ground = 0x0fedcba987654321;
    sky.reference = 312.4F;
    sky.camera.position = {-240000.001, 318.25, 199999.999};
    sky.view.targets = SightTargets{{-240400.5, 320, 200003}, {-240400.5, 319, 199996}};
    const std::string line = encodeShot(shot);
    EXPECT_THAT(line, testing::StartsWith(R"({"welkinMoment":2,)"));
    EXPECT_EQ(decodeShot(line).value(), shot);
    EXPECT_EQ(refusalToRead(fromUtf8(line).replace("0fedcba9", "0fedcbax").toStdString()), ViewCode::BadMoment);
}

TEST(Shot, RefusesEachWrongValueByName) {
    const QString line = fromUtf8(encodeShot(rainySky()));
    int numbers = 0;
    for (const QRegularExpressionMatch& number : QRegularExpression(R"re("(\w+)":(-?[\d.]+))re").globalMatch(line)) {
        for (const char* wrong : {"1e300", "\"1\"", "[]"}) {
            const QString text = QString(line).replace(number.capturedStart(2), number.capturedLength(2), wrong);
            const Result<Shot> read = decodeShot(text.toStdString());
            ASSERT_FALSE(read) << text.toStdString();
            EXPECT_THAT(read.error().arguments.at(0).toStdString(),
                        testing::EndsWith(number.captured(1).toStdString()));
        }
        ++numbers;
    }
    EXPECT_GT(numbers, 25);
}

TEST(Shot, RefusesWhatIsCutNewerOrAbsurd) {
    const std::string line = encodeShot(rainySky());
    for (std::size_t length = 0; length < line.size(); length += 7)
        EXPECT_EQ(refusalToRead(line.substr(0, length)), ViewCode::BadMoment);
    EXPECT_EQ(refusalToRead(R"({"welkinMoment":3})"), ViewCode::NewerMoment);
    EXPECT_EQ(refusalToRead(R"({"welkinMoment":1,"a":)" + std::string(500'000, '[')), ViewCode::BadMoment);
}

} // namespace
} // namespace welkin::test
