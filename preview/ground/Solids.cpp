#include "preview/ground/Solids.h"

#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace welkin {

void Solids::moveTo(glm::vec3 origin, float angle) {
    m_origin = origin;
    m_angle = angle;
}

void Solids::quad(const std::array<glm::vec3, 4>& corners, Paint paint) {
    const glm::vec3 normal = cross(corners[2] - corners[0], corners[3] - corners[1]);
    if (dot(normal, normal) == 0) return;
    const glm::mat3 turn(glm::rotate(glm::mat4(1), m_angle, {0, 1, 0}));
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) m_indices.push_back(m_vertices.size() + corner);
    for (const glm::vec3& corner : corners)
        m_vertices.push_back(
            {{m_origin + turn * corner, 1}, {turn * normalize(normal), 0}, {paint.albedo, float(paint.surface)}});
}

void Solids::box(glm::vec3 low, glm::vec3 high, Paint paint, glm::vec2 taper) {
    const auto level = [&](float y, glm::vec2 inset) {
        return std::array<glm::vec3, 4>{{{low.x + inset.x, y, low.z + inset.y},
                                         {high.x - inset.x, y, low.z + inset.y},
                                         {high.x - inset.x, y, high.z - inset.y},
                                         {low.x + inset.x, y, high.z - inset.y}}};
    };
    sides(level(low.y, {0, 0}), level(high.y, taper), paint);
    quad(level(high.y, taper), paint);
}

void Solids::rod(glm::vec3 from, glm::vec3 to, float thickness, Paint paint) {
    const glm::vec3 along = normalize(to - from);
    const glm::vec3 aside =
        normalize(cross(along, std::abs(along.y) > 0.9F ? glm::vec3(1, 0, 0) : glm::vec3(0, 1, 0))) * thickness / 2.F;
    const glm::vec3 up = cross(aside, along);
    const auto end = [&](glm::vec3 at) {
        return std::array{at - aside - up, at + aside - up, at + aside + up, at - aside + up};
    };
    sides(end(from), end(to), paint);
}

void Solids::sides(const std::array<glm::vec3, 4>& from, const std::array<glm::vec3, 4>& to, Paint paint) {
    for (std::size_t side = 0; side < 4; ++side)
        quad({from[side], from[(side + 1) % 4], to[(side + 1) % 4], to[side]}, paint);
}

} // namespace welkin
