#pragma once

#include "preview/gl/GlObject.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace welkin {

enum class TexelFormat { Rgba8, R16F, Rg16F, Rgba16F, R32F, Rgba32F, Depth };
enum class Sampling { Nearest, Smooth, Tiled };

class Texture {
public:
    /// `texels` holds one float a channel, or is null for a texture to draw into.
    Texture(TexelFormat format, glm::ivec2 size, Sampling sampling, const float* texels = nullptr);
    Texture(TexelFormat format, glm::ivec3 size, Sampling sampling, const float* texels);

    void bind(int unit) const;
    GLuint name() const { return m_object.name(); }

private:
    void setUp(Sampling sampling) const;

    GlObject<glGenTextures, glDeleteTextures> m_object;
    GLenum m_kind;
};

} // namespace welkin
