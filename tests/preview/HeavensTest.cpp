#include "tests/preview/Radiance.h"

namespace welkin {
namespace {

using namespace std::chrono;

struct Star {
    double hours;
    double declination;
    double magnitude;

    glm::dvec3 seenIn(const Moment& moment) const {
        const glm::dvec3 turned = Bearing{hours * 15, declination}.direction();
        return ephemerisAt(moment.time, moment.place).starsToLocal * glm::dvec3(turned.z, turned.x, turned.y);
    }
};

constexpr Star vega{18.6156, 38.7836, 0.03};
constexpr Star muLyrae{18.4038, 39.5072, 5.12};
constexpr Star polaris{2.5302, 89.2642, 2.02};

/// No moon, and Vega high.
Moment darkNight() {
    return {.time = sys_days(2027y / September / 1) + 21h, .conditions = {.visibility = 200000}};
}

class Heavens : public RadianceTest {
protected:
    struct Spot {
        glm::dvec3 direction;
        double flux;
    };

    /// What stands out from the sky near the middle of a shot.
    static Spot spotIn(const RadianceShot& shot, Degrees radius) {
        const glm::vec3 middle = shot.toRay[2];
        std::vector<float> values;
        shot.forEach([&](glm::vec3 ray, glm::vec4 texel) {
            if (degreesBetween(ray, middle) < radius) values.push_back(texel.g);
        });
        std::ranges::sort(values);
        Spot spot{};
        shot.forEach([&](glm::vec3 ray, glm::vec4 texel) {
            const double excess = degreesBetween(ray, middle) < radius ? texel.g - values[values.size() / 2] : 0;
            spot.direction += glm::dvec3(ray) * excess;
            spot.flux += excess;
        });
        return spot;
    }

    Spot spotOf(const Star& star, const Moment& moment) {
        return spotIn(shoot(moment, bearingOf(star.seenIn(moment)), 2, 96), 0.2F);
    }
};

TEST_F(Heavens, TheSunIsDrawnWhereNrelPutsItAndHalfADegreeWide) {
    const Moment moment{.time = sys_days(2003y / October / 17) + 19h + 30min + 30s, .place = {39.742476, -105.1786}};
    constexpr int side = 128;
    const RadianceShot shot = shoot(moment, {194, 40.3}, 4, side);
    EXPECT_LT(degreesBetween(spotIn(shot, 1.5F).direction, Bearing{194.3402, 90 - 50.1116}.direction()), 4. / side);

    const float peak = std::ranges::max(shot.image.texels, {}, [](glm::vec4 texel) { return texel.g; }).g;
    const double pixels = std::ranges::count_if(shot.image.texels, [&](glm::vec4 texel) { return texel.g > peak / 2; });
    EXPECT_NEAR(2 * std::sqrt(pixels / M_PI) * 4 / side, 0.53, 4. / side);
}

TEST_F(Heavens, StarsReturnAfterASiderealDay) {
    Moment moment = darkNight();
    const Bearing look = bearingOf(vega.seenIn(moment));
    const auto seenAfter = [&](Seconds later) {
        moment.time = darkNight().time + later;
        return spotIn(shoot(moment, look, 4, 96), 1).direction;
    };
    EXPECT_LT(degreesBetween(seenAfter(0s), look.direction()), 0.02);
    EXPECT_LT(degreesBetween(seenAfter(23h + 56min + 4s), look.direction()), 0.02);
    EXPECT_NEAR(degreesBetween(seenAfter(24h), look.direction()), 0.77, 0.05);
}

TEST_F(Heavens, ThePoleStarStandsAtTheLatitude) {
    for (const double latitude : {20., 52.}) {
        Moment moment = darkNight();
        moment.place.latitude = latitude;
        const Spot spot = spotOf(polaris, moment);
        EXPECT_GT(spot.flux, spotOf(vega, darkNight()).flux / 10);
        EXPECT_NEAR(degreesBetween(spot.direction, Bearing{0, latitude}.direction()), 0.62, 0.05);
    }
}

TEST_F(Heavens, FiveMagnitudesAreAHundredTimesTheFlux) {
    const double ratio = spotOf(vega, darkNight()).flux / spotOf(muLyrae, darkNight()).flux;
    EXPECT_NEAR(5 * std::log10(ratio) / 2, muLyrae.magnitude - vega.magnitude, 0.1);
}

TEST_F(Heavens, CloudHidesTheStars) {
    Moment overcast = darkNight();
    overcast.conditions.clouds = {layerOf(Genus::Stratus, 8)};
    EXPECT_LT(std::abs(spotOf(vega, overcast).flux), spotOf(vega, darkNight()).flux / 100);
}

TEST_F(Heavens, TheHazeThatDimsAStarFallsByEForEachStatedHeight) {
    for (const Metres height : {300.F, 2000.F}) {
        const auto hazeAbove = [&](Metres altitude) {
            Moment clear = darkNight();
            clear.camera.position.y = altitude;
            clear.conditions.haze = height;
            Moment hazy = clear;
            hazy.conditions.visibility = 4000;
            return std::log(spotOf(vega, clear).flux / spotOf(vega, hazy).flux);
        };
        EXPECT_NEAR(hazeAbove(6) / hazeAbove(6 + height), M_E, 0.05) << height;
    }
}

TEST_F(Heavens, TheMoonShowsItsPhaseWithItsLitSideToTheSun) {
    for (const int day : {11, 15, 19}) {
        const Moment moment{.time = sys_days(2027y / January / day) + 16h + 30min,
                            .conditions = {.visibility = 200000}};
        const Ephemeris ephemeris = ephemerisAt(moment.time, moment.place);
        const glm::dvec3 moon = ephemeris.moon.refracted().direction();
        constexpr int side = 200;
        const RadianceShot shot = shoot(moment, bearingOf(moon), 2, side);
        const float peak = std::ranges::max(shot.image.texels, {}, [](glm::vec4 texel) { return texel.g; }).g;
        const double lit =
            std::ranges::count_if(shot.image.texels, [&](glm::vec4 texel) { return texel.g > peak / 6; });
        EXPECT_NEAR(lit / (M_PI * std::pow(0.26 * side / 2, 2)), ephemeris.moonIlluminatedFraction, 0.05) << day;
        EXPECT_GT(dot(normalize(spotIn(shot, 0.9F).direction) - moon, ephemeris.sun.direction()), 0) << day;
    }
}

TEST_F(Heavens, ACloudStaysLitUntilTheSunSetsAtItsHeight) {
    const auto whenSunIsAt = [](double altitude) {
        Instant time = midsummerAt(19h);
        while (ephemerisAt(time, {}).sun.refracted().altitude > altitude) time += 10s;
        return time;
    };
    for (const auto& [height, dip] : {std::pair(1000.F, 1.0), std::pair(9000.F, 3.0)}) {
        const auto redness = [&, height = height](double altitude) {
            const Moment moment{
                .time = whenSunIsAt(altitude),
                .conditions = {.visibility = 200000, .clouds = {{Genus::Cirrus, 1, height - 25, height + 25, 4}}}};
            const glm::vec4 mean = shoot(moment, zenith, 40).mean();
            return mean.r / mean.b;
        };
        const float unlit = redness(-dip - 0.4);
        EXPECT_GT(redness(-dip + 0.4), 1.5 * unlit) << height;
        EXPECT_NEAR(redness(-dip - 0.7), unlit, 0.15 * unlit) << height;
    }
}

} // namespace
} // namespace welkin
