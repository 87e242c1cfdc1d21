#include "model/looks/BuiltInLooks.h"
#include "model/viewing/timeline/FrameSequence.h"
#include "preview/pictures/PictureFile.h"
#include "tests/editor/Editing.h"

#include <QProcess>

#include <glm/geometric.hpp>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view veeringWind =
    "time 8:00 endtime weather visibility 9000 cloudwind 270 5 endweather\n"
    "event storm updatevalues -600 __simulation.metar \"visibility 300 cloudwind 90 30\" 120 * endevent";

constexpr std::string_view gradedScript = R"(import { DayClock, type Grade, type WeatherTable } from '1681-engine';
export const clock = new DayClock({ periodMs: 7200000,
  keys: [{ at: 0, color: 0x0a1030, alpha: 0.5 }, { at: 1, color: 0x0a1030, alpha: 0.5 }] });
export const table: WeatherTable = { slotMs: 60000, fadeMs: 4000,
  places: { meadow: [{ kind: 'rain', weight: 1 }, { kind: 'fog', weight: 1 }], pass: [{ kind: 'snow', weight: 1 }],
            mill: [{ kind: 'fog', weight: 1 }] },
  skies: { river: { places: ['mill'], entries: [{ kind: 'fog', weight: 1 }] } } };
export const GRADES: Record<string, Grade> = { valley: { color: 1, day: 0.1, night: 0.1 },
  pass: { color: 2, day: 0.1, night: 0.1 }, river: { color: 3, day: 0.1, night: 0.1 } };
)";

class OnePicture : public Editing {
protected:
    /// The Moments in the picture that the real `welkin` draws of the open file.
    std::vector<Shot> drawn(const QString& command, const QString& options, const QString& output = "out.png") const {
        QProcess welkin;
        welkin.setWorkingDirectory(folder.path({}));
        welkin.start(WELKIN_PROGRAMS "/welkin",
                     QStringList{command, session.document().path()} +
                         QProcess::splitCommand(options + " --date 2027-06-01 --size 32x18"));
        EXPECT_TRUE(welkin.waitForFinished(-1));
        EXPECT_EQ(welkin.exitCode(), 0) << welkin.readAllStandardError().toStdString();
        const std::vector<std::string> lines = momentsInPicture(folder.path(output)).value();
        std::vector<Shot> shots;
        shots.reserve(lines.size());
        for (const std::string& line : lines) shots.push_back(decodeShot(line).value());
        return shots;
    }

    /// Where the clouds stand and how finely they are drawn are the viewer's choice.
    static std::string worldOf(Shot shot) {
        if (shot.sky()) shot.sky()->cloudDrift = {};
        return encodeShot({shot.moment});
    }

    void expectAllAgreeAtNine(const QString& sheetRow = {}) {
        const View view = playback.worldTimeline().usualView();
        playback.scrubTo(today + Seconds(9h));
        // With a DayClock, the command line means the first game day of the date.
        playback.seekTo(playback.worldTimeline().world().instantOf(today + Seconds(9h), today));
        const std::string studio = worldOf(view == View::Sky ? Shot{playback.moment()} : Shot{playback.pixelMoment()});
        const Shot still = drawn("render", "-o out.png --quality draft --time 09:00")[0];
        const Shot frame = drawn("render", "-o %d.png --quality draft --time 08:00..10:00 --frames 3", "1.png")[0];
        EXPECT_EQ(worldOf(still), studio);
        EXPECT_EQ(encodeShot(frame), encodeShot(still));
        EXPECT_EQ(worldOf(FrameSequence{playback.viewState(view), 1h, 2}.frame(playback.worldTimeline(), 0)), studio);
        if (sheetRow.isNull()) return;
        EXPECT_EQ(worldOf(drawn("sheet", "-o out.png --quality draft --hours 9 " + sheetRow)[0]), studio);
    }
};

TEST_F(OnePicture, OfAScenery) {
    open(veeringWind);
    expectAllAgreeAtNine("");
    EXPECT_EQ(shown().visibility, 300);
}

TEST_F(OnePicture, OfAWelkinFile) {
    open(R"({"welkin": 1, "site": {"latitude": -33, "longitude": 151}, "sky": "visibility 4000"})", "a.welkin");
    expectAllAgreeAtNine("");
}

TEST_F(OnePicture, OfAConfig) {
    open(viewOf(formatOf("config.lua")->blank), "config.lua");
    playback.setWeatherSource(std::nullopt);
    expectAllAgreeAtNine();
    playback.scrubToHour(20h);
    EXPECT_EQ(worldOf(drawn("render", "-o out.png --quality draft --time 20:00")[0]), worldOf({playback.moment()}));
    playback.setWeatherSource(WeatherSourceId{WeatherSourceId::Kind::Preset, "rain"});
    EXPECT_EQ(worldOf(drawn("sheet", "-o out.png --quality draft --hours 20 --preset rain")[0]),
              worldOf({playback.moment()}));
}

TEST_F(OnePicture, OfAScriptIsTheVillageWithItsPlacesGrade) {
    open(gradedScript, "ambient.ts");
    expectAllAgreeAtNine("");
    std::vector<Rgb> grades;
    for (const Shot& tile : drawn("sheet", "-o out.png --hours 9")) grades.push_back(tile.village()->grade->color);
    EXPECT_THAT(grades, testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(drawn("render", "-o out.png --place pass")[0].village()->grade->color, 2);
}

TEST_F(OnePicture, ANewStartOrLookPutsTheCloudsWhereTheFileHasThem) {
    open(veeringWind);
    const auto set = [&](const QString& key, const QStringList& values) {
        ASSERT_TRUE(session.edit({}, [&](Document& document) { return document.set(key, values); }));
    };
    const auto asWritten = [&] { return makeShot(playback.worldTimeline(), {.time = playback.worldTime()}); };
    set("time", {"7:00"});
    EXPECT_EQ(playback.moment().cloudDrift, asWritten().sky()->cloudDrift);
    ASSERT_TRUE(session.editSky(
        {}, [](EditableSky& sky) { return sky.replaceWeather(looks::builtInWeather("Thunderstorm")); }));
    EXPECT_EQ(playback.moment().cloudDrift, asWritten().sky()->cloudDrift);
    const Moment before = playback.moment();
    set("cloudwind", {"10", "3"});
    EXPECT_EQ(playback.moment().cloudDrift, before.cloudDrift) << "the wind alone moves nothing";
}

TEST_F(OnePicture, CloudsDriftNoFasterThanTheWindWhileItChanges) {
    open(veeringWind);
    ViewState view{.time = playback.worldTimeline().start(), .weather = playback.weatherSource()};
    const FrameSequence sequence{view, 20min, 1201};
    glm::dvec2 step{};
    for (int second = 1; second < sequence.frames; ++second) {
        step = sequence.frame(playback.worldTimeline(), second).sky()->cloudDrift -
               sequence.frame(playback.worldTimeline(), second - 1).sky()->cloudDrift;
        ASSERT_LT(glm::length(step), 33) << second;
    }
    EXPECT_NEAR(step.x, -30, 0.01);
}

} // namespace
} // namespace welkin::test
