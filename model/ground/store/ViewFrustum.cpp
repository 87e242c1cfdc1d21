#include "model/ground/store/ViewFrustum.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace welkin::ground {

ViewFrustum::ViewFrustum(const View& view) : m_eye(view.eye), m_reach(view.reach) {
    if (!view.frustum) return;
    const double azimuth = glm::radians(view.frustum->azimuth);
    const double altitude = glm::radians(view.frustum->altitude);
    const glm::dvec3 level(std::sin(azimuth), 0, std::cos(azimuth));
    const glm::dvec3 ahead = level * std::cos(altitude) + glm::dvec3(0, std::sin(altitude), 0);
    const glm::dvec3 up = glm::dvec3(0, std::cos(altitude), 0) - level * std::sin(altitude);
    const glm::dvec3 right(level.z, 0, -level.x);
    const double halfHeight = std::tan(glm::radians(view.frustum->fieldOfView) / 2);
    const double halfWidth = halfHeight * view.frustum->aspect;
    m_inwards = {ahead, ahead * halfWidth + right, ahead * halfWidth - right, ahead * halfHeight + up,
                 ahead * halfHeight - up};
    m_zoom = std::clamp(std::tan(glm::radians(View::Frustum().fieldOfView) / 2) / halfHeight, 1., 32.);
}

bool ViewFrustum::sees(const Bounds& box) const {
    if (distanceTo(box) > m_reach) return false;
    Point low = box.low - m_eye;
    const Point high = box.high - m_eye;
    // Far things sink with the curve of the Earth, by less than this.
    const glm::dvec3 farthest = max(abs(low), abs(high));
    low.y -= (farthest.x * farthest.x + farthest.z * farthest.z) / 1.2e7;
    return std::ranges::all_of(m_inwards, [&](const glm::dvec3& inwards) {
        const Point innermost(inwards.x > 0 ? high.x : low.x, inwards.y > 0 ? high.y : low.y,
                              inwards.z > 0 ? high.z : low.z);
        return dot(innermost, inwards) >= 0;
    });
}

double ViewFrustum::distanceTo(const Bounds& box) const {
    return distance(m_eye, clamp(m_eye, box.low, box.high));
}

} // namespace welkin::ground
