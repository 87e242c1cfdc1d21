#include "model/weather/Ephemeris.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace welkin {
namespace {

using namespace std::chrono;

TEST(Ephemeris, PutsTheSunWhereNrelDoes) {
    const Instant time = sys_days(2003y / October / 17) + 19h + 30min + 30s;
    const Bearing sun = ephemerisAt(time, {39.742476, -105.1786}).sun.refracted();
    EXPECT_NEAR(90 - sun.altitude, 50.1116, 0.01);
    EXPECT_NEAR(sun.azimuth, 194.3402, 0.01);
}

TEST(Ephemeris, StarsTurnOnceInASiderealDayAboutAPoleAtTheLatitude) {
    const Instant start = sys_days(2000y / January / 1);
    const glm::dvec3 star(1, 0, 0);
    const auto seen = [&](Seconds later) { return ephemerisAt(start + later, {}).starsToLocal * star; };
    EXPECT_LT(glm::distance(seen(0s), seen(23h + 56min + 4s)), 1e-4);
    EXPECT_GT(glm::distance(seen(0s), seen(24h)), 1e-2);
    const glm::dvec3 pole = ephemerisAt(start, {}).starsToLocal * glm::dvec3(0, 0, 1);
    EXPECT_LT(glm::distance(pole, Bearing{0, 52}.direction()), 1e-4);
}

TEST(Ephemeris, TheMoonIsFullInALunarEclipseAndNewInASolarOne) {
    EXPECT_GT(ephemerisAt(sys_days(2018y / July / 27) + 20h, {}).moonIlluminatedFraction, 0.999);
    EXPECT_LT(ephemerisAt(sys_days(1999y / August / 11) + 11h, {}).moonIlluminatedFraction, 0.001);
}

} // namespace
} // namespace welkin
