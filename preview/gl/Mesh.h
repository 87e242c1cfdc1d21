#pragma once

#include "preview/gl/GlObject.h"

#include <glm/vec4.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace welkin {

/// Triangles whose vertices are made of vec4 attributes.
class Mesh {
public:
    template <typename Vertex>
    Mesh(const std::vector<Vertex>& vertices, std::span<const std::uint32_t> indices)
        : Mesh(std::as_bytes(std::span(vertices)), sizeof(Vertex), indices) {
        static_assert(sizeof(Vertex) % sizeof(glm::vec4) == 0);
    }

    /// A quad for each item. All four vertices carry the item, and `quadCorner()` tells them apart in the shader.
    /// Software GL draws these several times faster than instances.
    template <typename Item>
    static Mesh ofQuads(const std::vector<Item>& items) {
        std::vector<Item> vertices;
        std::vector<std::uint32_t> indices;
        for (const Item& item : items) {
            for (const std::uint32_t corner : {0, 1, 2, 2, 1, 3}) indices.push_back(vertices.size() + corner);
            vertices.insert(vertices.end(), 4, item);
        }
        return {vertices, indices};
    }

    void draw() const { drawTriangles(0, m_triangles); }
    void drawTriangles(int first, int count) const;
    void drawQuads(int count) const { drawTriangles(0, 2 * count); }

private:
    Mesh(std::span<const std::byte> vertices, int vertexSize, std::span<const std::uint32_t> indices);

    GlObject<glGenVertexArrays, glDeleteVertexArrays> m_layout;
    GlObject<glGenBuffers, glDeleteBuffers> m_vertices;
    GlObject<glGenBuffers, glDeleteBuffers> m_indices;
    int m_triangles;
};

} // namespace welkin
