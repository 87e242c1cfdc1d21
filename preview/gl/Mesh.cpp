#include "preview/gl/Mesh.h"

#include <algorithm>

namespace welkin {
namespace {

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's interface
}

} // namespace

Mesh::Mesh(std::span<const std::byte> vertices, int vertexSize, std::span<const std::uint32_t> indices)
    : m_triangles(int(indices.size() / 3)) {
    glBindVertexArray(m_layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, m_vertices.name());
    glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(vertices.size()), vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, m_indices.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(indices.size_bytes()), indices.data(), GL_STATIC_DRAW);
    for (GLuint attribute = 0; attribute < vertexSize / sizeof(glm::vec4); ++attribute) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribPointer(attribute, 4, GL_FLOAT, false, vertexSize, bufferOffset(attribute * sizeof(glm::vec4)));
    }
}

void Mesh::drawTriangles(int first, int count) const {
    glBindVertexArray(m_layout.name());
    glDrawElements(GL_TRIANGLES, 3 * std::min(count, m_triangles - first), GL_UNSIGNED_INT,
                   bufferOffset(sizeof(std::uint32_t) * 3 * first));
}

} // namespace welkin
