#include "model/ground/Sighting.h"
#include "preview/sky/Viewpoints.h"
#include "tests/preview/FaultyDriver.h"
#include "tests/preview/GrassPlain.h"
#include "tests/preview/Radiance.h"

#include <gmock/gmock.h>

namespace welkin {
namespace {

using namespace std::chrono_literals;
using ground::Point;

constexpr Point farOff(-240000, 300, 190000);

class OwnGround : public RadianceTest {
protected:
    /// From the cab, looking north.
    Moment standAt(Point middle, Moment moment = noonWith({})) {
        const auto plain = GrassPlain::around(middle);
        sky->setGround(plain);
        moment.ground = plain->fingerprint();
        moment.reference = Metres(middle.y);
        moment.camera = plain->route()->viewpoints.front().camera;
        return moment;
    }

    QImage picture(const Moment& moment) { return sky->render(moment, {96, 54}, SkyQuality::DraftTimeDrag); }

    static Moment withTargetsAt(double distance, Moment moment) {
        const Point ahead = moment.camera.position + Point(0, 0, distance);
        moment.view.targets = SightTargets{ahead + Point(3, 1.5, 0), ahead + Point(-4, 1, 0)};
        return moment;
    }

    glm::vec4 radianceTowards(const Moment& moment, Point point) {
        return shoot(moment, bearingOf(point - moment.camera.position), 2).middle();
    }

    static Point overReference(const Moment& moment, Point point) { return point - Point(0, moment.reference, 0); }
};

TEST_F(OwnGround, IsNeverStoodInForByAnother) {
    const Moment moment = standAt({0, 0, 0});
    EXPECT_FALSE(picture(moment).isNull());
    for (const auto& other : {GrassPlain::around({0, 0, 0}, 8), std::shared_ptr<const ground::Ground>()}) {
        sky->setGround(other);
        EXPECT_TRUE(picture(moment).isNull());
        EXPECT_THAT(sky->failure().toStdString(), testing::HasSubstr("own ground"));
    }
}

TEST_F(OwnGround, NoPictureDependsOnAnEarlierOneOrOnAReset) {
    const Moment moment = withTargetsAt(80, standAt(farOff, foulWeather()));
    const QImage first = picture(moment);
    Moment elsewhere = moment;
    elsewhere.camera.position += Point(900, 400, 0);
    for (const Moment& between : {elsewhere, foulWeather(), withTargetsAt(30, moment)}) {
        EXPECT_NE(picture(between), first);
        EXPECT_EQ(picture(moment), first);
    }
    FaultyDriver driver;
    driver.isResetAt = [](int fill) { return fill == 3; };
    EXPECT_EQ(picture(moment), first);
    EXPECT_EQ(driver.resets, 1);
}

TEST_F(OwnGround, ARailMovesEvenlyWithStepsOfAMillimetreFarFromTheOrigin) {
    // There, a float goes in steps of 16 mm.
    Moment moment = standAt(farOff);
    moment.camera = {farOff + Point(0.75, 2, 0.3), 0, -90, 8};
    constexpr QSize size(280, 280); // a pixel is about a millimetre
    QImage before = sky->render(moment, size, SkyQuality::DraftTimeDrag);
    for (int step = 0; step < 4; ++step) {
        moment.camera.position.x += 0.002;
        const QImage after = sky->render(moment, size, SkyQuality::DraftTimeDrag);
        const auto likenessAt = [&](int shift) {
            return psnr(before.copy(40 + shift, 40, 200, 200), after.copy(40, 40, 200, 200));
        };
        for (const int other : {0, 1, 3, 4}) EXPECT_GT(likenessAt(2), likenessAt(other)) << step << ' ' << other;
        before = after;
    }
}

TEST_F(OwnGround, AWireThinnerThanAPixelIsUnbrokenAndKeepsItsWeight) {
    Moment moment = standAt(farOff);
    moment.camera = {farOff + Point(-25, 1, 0), 80, 10, 20};
    std::vector<int> weights;
    for (int step = 0; step < 3; ++step, moment.camera.altitude += 0.07F) {
        const QImage seen = sky->render(moment, {120, 90}, SkyQuality::DraftWeatherDrag);
        for (int x = 0; x < seen.width(); x += 5) {
            // The sky's own change is the same on either side of a row.
            int deepest = 0;
            for (int y = 30; y < 60; ++y) {
                const auto red = [&](int below) { return qRed(seen.pixel(x, y + below)); };
                deepest = std::max(deepest, red(-2) + red(3) - red(0) - red(1));
            }
            weights.push_back(deepest);
        }
    }
    EXPECT_GT(std::ranges::min(weights), 15);
    EXPECT_LT(std::ranges::max(weights), 1.5 * std::ranges::min(weights));
}

TEST_F(OwnGround, TheStatedCoverIsAboveTheCameraAnywhereAndMovesWithoutAJump) {
    Moment moment = standAt(farOff, noonWith({layerOf(Genus::Cumulus, 3)}));
    for (const double east : {0., 31000., 470000.}) {
        moment.camera.position.x = farOff.x + east;
        EXPECT_NEAR(oktasSeen(moment, 0.5F, 0, 96), 3, 0.5) << east;
    }
    // Steps that cross the lines of any grid.
    moment.camera.position = {262144 - 5, farOff.y + 3, 131072 - 5};
    for (int step = 0; step < 3; ++step) {
        Moment next = moment;
        next.camera.position += Point(3, 0, 3);
        EXPECT_LT(changeOverhead(moment, next), 0.015) << step;
        moment = next;
    }
}

TEST_F(OwnGround, CloudsStayWhereTheyAreWhileTheCameraPassesUnderThem) {
    const Moment moment = standAt(farOff, noonWith({layerOf(Genus::Cumulus, 4)}));
    Moment passing = moment;
    passing.camera.position.x += 600;
    EXPECT_GT(changeOverhead(moment, passing), 0.15);
    passing.cloudDrift.x = 600 / (0.85 + traits(Genus::Cumulus).base / 7000.);
    EXPECT_LT(changeOverhead(moment, passing), 0.05) << "only their billows rise with the drift";
}

TEST_F(OwnGround, TheReferenceMovesFogAndCloudsOnEitherGround) {
    Moment weather = noonWith({{Genus::Stratus, 1, 300, 500}});
    weather.conditions.groundFog = {30, 50};
    for (Moment moment : {weather, standAt(farOff, weather)}) {
        SCOPED_TRACE(moment.ground ? "own ground" : "sample");
        const auto greenness = [&] {
            const glm::vec4 below = shoot(moment, {120, -4}, 3).mean();
            return below.g / below.b;
        };
        EXPECT_LT(greenness(), 1.2);
        moment.reference -= 100;
        EXPECT_GT(greenness(), 1.2) << "the fog lies lower";
        EXPECT_GT(shoot(moment, zenith, 40).mean().a, 0.5);
        moment.reference -= 600;
        EXPECT_LT(shoot(moment, zenith, 40).mean().a, 0.01) << "and now the clouds do too";
    }
}

TEST_F(OwnGround, TheBoardHasTheContrastOfKoschmiedersLaw) {
    Moment haze = standAt(farOff);
    haze.conditions.visibility = 900;
    Moment fog = haze;
    fog.conditions.visibility = 20000;
    fog.conditions.groundFog = {60, 400};
    fog.conditions.fogNoise = 0.6F;
    for (const auto& [weather, distance] : {std::pair(haze, 900.), {haze, 450.}, {fog, 400.}, {fog, 200.}}) {
        const Moment moment = withTargetsAt(distance, weather);
        const Point board = moment.view.targets->board;
        const double figure = ground::boardContrast(moment.conditions, overReference(moment, moment.camera.position),
                                                    overReference(moment, board));
        const double drawn = 1 - radianceTowards(moment, board).g / radianceTowards(weather, board).g;
        EXPECT_NEAR(drawn, figure, 0.015) << distance;
    }
}

TEST_F(OwnGround, TheSignalIsLostWhereAllardsLawSays) {
    for (const Seconds hour : {Seconds(645min), Seconds(23h)}) {
        Moment weather = standAt(farOff, {.time = midsummerAt(hour), .conditions = {.groundFog = {60, 300}}});
        const auto sun = Degrees(ephemerisAt(weather.time, weather.place).sun.altitude);
        const auto isSeenAt = [&](double distance) {
            const Point lamp = withTargetsAt(distance, weather).view.targets->signal;
            return ground::signalStrength(weather.conditions, sun, overReference(weather, weather.camera.position),
                                          overReference(weather, lamp)) >= 1;
        };
        const auto rednessAt = [&](double distance) {
            const Moment moment = withTargetsAt(distance, weather);
            const glm::vec4 lit = radianceTowards(moment, moment.view.targets->signal);
            const glm::vec4 bare = radianceTowards(weather, moment.view.targets->signal);
            return (lit.r - lit.g) / (lit.r + lit.g) - (bare.r - bare.g) / (bare.r + bare.g);
        };
        const double figure = ground::sightingDistance(isSeenAt, 5000).value();
        EXPECT_GT(rednessAt(0.6 * figure), 0.55) << figure;
        EXPECT_GT(rednessAt(figure), 0.25) << figure;
        EXPECT_LT(rednessAt(1.35 * figure), 0.05) << figure;
    }
}

} // namespace
} // namespace welkin
