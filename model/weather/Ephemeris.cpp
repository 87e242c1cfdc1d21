#include "model/weather/Ephemeris.h"

#include <erfa.h>
#include <erfam.h>
#include <glm/geometric.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr double julianDateOfUnixEpoch = 2440587.5;
// Terrestrial Time runs about 69 s ahead of UTC. A minute's error moves the moon by 0.01 degrees.
constexpr double terrestrialTimeLead = 69 / ERFA_DAYSEC;
constexpr double earthRadiusInAu = 6371000 / ERFA_DAU;

/// Geocentric, in astronomical units, on the J2000 axes.
struct Bodies {
    glm::dvec3 sun;
    glm::dvec3 moon;
};

// NOLINTBEGIN(modernize-avoid-c-arrays): ERFA's interface
Bodies bodiesAt(double days) {
    double earth[2][3];
    double barycentric[2][3];
    double moon[2][3];
    eraEpv00(julianDateOfUnixEpoch, days, earth, barycentric);
    eraMoon98(julianDateOfUnixEpoch, days, moon);
    const glm::dvec3 aberration = glm::make_vec3(earth[1]) / ERFA_DC;
    return {aberration - glm::make_vec3(earth[0]), glm::make_vec3(moon[0])};
}

glm::dmat3 precessionAt(double days) {
    double rows[3][3];
    eraPnm00b(julianDateOfUnixEpoch, days, rows);
    return glm::transpose(glm::make_mat3(&rows[0][0]));
}
// NOLINTEND(modernize-avoid-c-arrays)

glm::dmat3 equatorialToLocal(double siderealAngle, double latitude) {
    const glm::dvec3 east(-std::sin(siderealAngle), std::cos(siderealAngle), 0);
    const glm::dvec3 up(std::cos(latitude) * std::cos(siderealAngle), std::cos(latitude) * std::sin(siderealAngle),
                        std::sin(latitude));
    return glm::transpose(glm::dmat3(east, up, glm::cross(up, east)));
}

Bearing seenFromSurface(glm::dvec3 geocentric) {
    const glm::dvec3 towards = glm::normalize(geocentric - glm::dvec3(0, earthRadiusInAu, 0));
    return {glm::degrees(eraAnp(std::atan2(towards.x, towards.z))), glm::degrees(std::asin(towards.y))};
}

} // namespace

glm::dvec3 Bearing::direction() const {
    const double around = glm::radians(azimuth);
    const double up = glm::radians(altitude);
    return {std::sin(around) * std::cos(up), std::sin(up), std::cos(around) * std::cos(up)};
}

Bearing Bearing::refracted() const {
    // Saemundsson's formula, which holds down to about a degree below the horizon.
    const double held = std::clamp(altitude, -1.0, 89.0);
    const double arcMinutes = 1.02 / std::tan(glm::radians(held + 10.3 / (held + 5.11)));
    return {azimuth, std::min(altitude + arcMinutes / 60, 90.0)};
}

Ephemeris ephemerisAt(Instant time, Coordinates place) {
    const double days = Seconds(time.time_since_epoch()).count() / ERFA_DAYSEC;
    const double siderealAngle = eraAnp(eraGst00b(julianDateOfUnixEpoch, days) + glm::radians(place.longitude));
    const glm::dmat3 toLocal = equatorialToLocal(siderealAngle, glm::radians(place.latitude)) * precessionAt(days);
    const auto [sun, moon] = bodiesAt(days + terrestrialTimeLead);
    const double cosineOfPhase = glm::dot(glm::normalize(sun - moon), glm::normalize(-moon));
    return {.sun = seenFromSurface(toLocal * sun),
            .moon = seenFromSurface(toLocal * moon),
            .moonIlluminatedFraction = (1 + cosineOfPhase) / 2,
            .localSiderealHours = glm::degrees(siderealAngle) / 15,
            .starsToLocal = toLocal};
}

} // namespace welkin
