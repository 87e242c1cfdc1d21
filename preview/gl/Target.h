#pragma once

#include "preview/gl/Texture.h"

#include <QImage>

#include <glm/vec4.hpp>

#include <vector>

namespace welkin {

/// Textures to draw into. Row 0 is the top of a picture.
class Target {
public:
    explicit Target(std::vector<TexelFormat> formats, Sampling sampling = Sampling::Smooth);

    /// Makes it the target of drawing. A new size discards what it holds.
    void bind(glm::ivec2 size);
    void bind() { bind(m_size); }
    /// Sets the colours of the bound target, and its depth to the farthest.
    static void clear(glm::vec4 colour = glm::vec4(0));

    glm::ivec2 size() const { return m_size; }
    const Texture* texture(std::size_t index = 0) const { return &m_textures[index]; }

    QImage readImage() const;
    std::vector<glm::vec4> readTexels() const;

private:
    void allocate(glm::ivec2 size);

    GlObject<glGenFramebuffers, glDeleteFramebuffers> m_framebuffer;
    std::vector<TexelFormat> m_formats;
    Sampling m_sampling;
    std::vector<Texture> m_textures;
    glm::ivec2 m_size{0};
};

} // namespace welkin
