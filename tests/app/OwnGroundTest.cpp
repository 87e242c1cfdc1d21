#include "tests/app/CommandLine.h"

#include <QImage>

namespace welkin::test {
namespace {

using testing::HasSubstr;

std::string sceneryAt(int height, const std::string& weather = "") {
    const std::string y = std::to_string(height);
    return "time 12:00 endtime weather " + weather + " endweather\n" +
           "node -1 0 line track normal 500 1.435 0.25 25 20 0 flat vis rail 4 bed 0.2 0.5 1.1\n" + "1000 " + y +
           " 2000 0 0 0 0 0 0 0 1000 " + y + " 2500 0 0 endtrack\n";
}

class RenderingOwnGround : public CommandLine {
protected:
    RenderingOwnGround() { environment.insert("WELKIN_CACHE_DIR", folder.path("cache")); }

    nlohmann::json skyOf(const QString& arguments) const {
        const Answer answer = run("render " + arguments + " -o a.png --size 48x27 --quality draft --date 2027-06-21");
        EXPECT_EQ(answer.status, 0) << answer.err;
        return nlohmann::json::parse(QImage(folder.path("a.png")).text("Welkin Moment").toStdString())["sky"];
    }
};

TEST_F(RenderingOwnGround, ItIsTheDefaultAndTheCameraTakesTheScenerysCoordinates) {
    folder.write("a.scn", sceneryAt(200));
    nlohmann::json sky = skyOf("a.scn");
    EXPECT_TRUE(sky.contains("ground"));
    EXPECT_EQ(sky["reference"], 200);
    sky = skyOf("a.scn --camera -240000.125,260,7");
    EXPECT_EQ(sky["camera"]["east"], 240000.125);
    EXPECT_EQ(sky["reference"], 200) << "the weather counts from where the game starts";
    for (const char* wrong : {"1,2", "1,2,x", "1,2,nan", "1,2,3e9", "1,2,3 --from valley"})
        EXPECT_EQ(run(QStringLiteral("render a.scn -o b.png --camera ") + wrong).status, 2) << wrong;
}

TEST_F(RenderingOwnGround, FromPicksTheSampleWhoseRailwayStandsForTheStart) {
    folder.write("a.scn", sceneryAt(200, "elevation 150"));
    const nlohmann::json sky = skyOf("a.scn --from trackside");
    EXPECT_FALSE(sky.contains("ground"));
    EXPECT_EQ(sky["reference"], -50);
    folder.write("bare.scn", "weather elevation 40 endweather");
    EXPECT_EQ(skyOf("bare.scn")["reference"], 40);
}

TEST_F(RenderingOwnGround, AMomentIsDrawnAgainOnlyOverItsOwn) {
    folder.write("a.scn", sceneryAt(200));
    folder.write("misty.scn", sceneryAt(200, "visibility 300"));
    folder.write("other.scn", sceneryAt(201));
    skyOf("a.scn");
    EXPECT_THAT(run("render a.png -o b.png").err, HasSubstr("[missing-ground]"));
    EXPECT_THAT(run("render a.png -o b.png --ground other.scn").err, HasSubstr("[other-ground]"));
    EXPECT_FALSE(QFile::exists(folder.path("b.png")));
    ASSERT_EQ(run("render a.png -o b.png --ground misty.scn").status, 0);
    EXPECT_EQ(QImage(folder.path("b.png")), QImage(folder.path("a.png")));
    EXPECT_EQ(run("render a.png -o b.png --from hilltop").status, 0);
}

} // namespace
} // namespace welkin::test
