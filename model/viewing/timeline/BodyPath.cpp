#include "model/viewing/timeline/BodyPath.h"

#include "model/weather/Calendar.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace welkin {

BodyPath::BodyPath(Body body, Coordinates place)
    : m_body(body), m_place(place), m_daysApart(body == Body::Sun ? 4 : 2) {}

double BodyPath::altitudeAt(Instant time) const {
    const double days = time.time_since_epoch() / wholeDay;
    const double knot = std::floor(days / m_daysApart);
    const auto number = static_cast<std::int64_t>(knot);
    const glm::dvec3 body =
        glm::normalize(glm::mix(directionAtKnot(number), directionAtKnot(number + 1), days / m_daysApart - knot));
    const double turn = 2 * std::numbers::pi * (days - std::floor(days));
    const double latitude = glm::radians(m_place.latitude);
    const glm::dvec3 up(std::cos(latitude) * std::cos(turn), std::cos(latitude) * std::sin(turn), std::sin(latitude));
    return glm::degrees(std::asin(std::clamp(glm::dot(up, body), -1., 1.)));
}

glm::dvec3 BodyPath::directionAtKnot(std::int64_t knot) const {
    constexpr std::size_t mostKnots = 4096;
    if (const auto known = m_knots.find(knot); known != m_knots.end()) return known->second;
    if (m_knots.size() >= mostKnots) m_knots.clear();
    // Knots lie at whole days, when the Earth has not turned in this frame.
    const Ephemeris sky = ephemerisAt(Instant(wholeDay * (static_cast<double>(knot) * m_daysApart)), m_place);
    const glm::dvec3 local = (m_body == Body::Sun ? sky.sun : sky.moon).direction();
    const double sine = std::sin(glm::radians(m_place.latitude));
    const double cosine = std::cos(glm::radians(m_place.latitude));
    return m_knots[knot] = {local.y * cosine - local.z * sine, local.x, local.y * sine + local.z * cosine};
}

} // namespace welkin
