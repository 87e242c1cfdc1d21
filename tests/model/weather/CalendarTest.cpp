#include "model/weather/Calendar.h"

#include "model/weather/WindDrift.h"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace welkin {
namespace {

using namespace std::chrono;

TEST(Calendar, MaSzynaKeepsSummerTimeBetweenTheLastSundays) {
    const auto offsetAtNoon = [](year_month_day day) { return Zone().offsetAt(Zone().toInstant(Date(day) + 12h)); };
    EXPECT_EQ(offsetAtNoon(2027y / March / 27), 1h);
    EXPECT_EQ(offsetAtNoon(2027y / March / 28), 2h);
    EXPECT_EQ(offsetAtNoon(2027y / October / 30), 2h);
    EXPECT_EQ(offsetAtNoon(2027y / October / 31), 1h);
    EXPECT_EQ(Zone().toInstant(Date(2027y / June / 1) + 12h), sys_days(2027y / June / 1) + 10h);
}

TEST(Calendar, ReadsOnlyRealTimesAndDates) {
    EXPECT_EQ(parseClock("6:05:30"), 6h + 5min + 30s);
    EXPECT_EQ(dateText(*parseDate("2028-02-29")), "2028-02-29");
    for (const char* bad : {"", "6", "6:60", "24:01", "6::05", "-1:00", "6:05x"}) EXPECT_FALSE(parseClock(bad)) << bad;
    for (const char* bad : {"2027-02-29", "27-1-1", "2027-257-01", "01/02/2027"}) EXPECT_FALSE(parseDate(bad)) << bad;
}

TEST(Drift, FollowsTheWindAndDoesNotJumpAtMidnight) {
    const Instant midnight = sys_days(2027y / January / 1);
    const Wind westerly{270, 10};
    EXPECT_LT(glm::distance(driftAt(westerly, midnight + 1s) - driftAt(westerly, midnight - 1s), glm::dvec2(20, 0)),
              0.001);
}

} // namespace
} // namespace welkin
