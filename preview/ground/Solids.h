#pragma once

#include "preview/gl/Mesh.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <array>

namespace welkin {

/// As ground_surface.glsl numbers them.
enum class Surface { Matt, Foliage, Water, Window, Lantern, Board };

struct Paint {
    glm::vec3 albedo;
    Surface surface = Surface::Matt;
};

/// Gathers flat-shaded solids into a mesh.
class Solids {
public:
    /// Sets where the next solids stand, and how they are turned about the vertical.
    void moveTo(glm::vec3 origin, float angle = 0);

    void quad(const std::array<glm::vec3, 4>& corners, Paint paint);
    /// A box whose top is drawn in by `taper` east and north. Drawn in fully it is a roof or a spire.
    void box(glm::vec3 low, glm::vec3 high, Paint paint, glm::vec2 taper = glm::vec2(0));
    void rod(glm::vec3 from, glm::vec3 to, float thickness, Paint paint);

    Mesh mesh() const { return {m_vertices, m_indices}; }

private:
    struct Vertex {
        glm::vec4 point;
        glm::vec4 normal;
        glm::vec4 colourAndSurface;
    };

    void sides(const std::array<glm::vec3, 4>& from, const std::array<glm::vec3, 4>& to, Paint paint);

    glm::vec3 m_origin{0};
    float m_angle = 0;
    std::vector<Vertex> m_vertices;
    std::vector<std::uint32_t> m_indices;
};

} // namespace welkin
