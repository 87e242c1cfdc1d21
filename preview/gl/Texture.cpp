#include "preview/gl/Texture.h"

namespace welkin {
namespace {

struct TexelLayout {
    GLint stored;
    GLenum channels;
};

TexelLayout layoutOf(TexelFormat format) {
    switch (format) {
    case TexelFormat::Rgba8: return {GL_RGBA8, GL_RGBA};
    case TexelFormat::R16F: return {GL_R16F, GL_RED};
    case TexelFormat::Rg16F: return {GL_RG16F, GL_RG};
    case TexelFormat::Rgba16F: return {GL_RGBA16F, GL_RGBA};
    case TexelFormat::R32F: return {GL_R32F, GL_RED};
    case TexelFormat::Rgba32F: return {GL_RGBA32F, GL_RGBA};
    case TexelFormat::Depth: break;
    }
    return {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT};
}

} // namespace

Texture::Texture(TexelFormat format, glm::ivec2 size, Sampling sampling, const float* texels) : m_kind(GL_TEXTURE_2D) {
    setUp(sampling);
    const auto [stored, channels] = layoutOf(format);
    glTexImage2D(m_kind, 0, stored, size.x, size.y, 0, channels, GL_FLOAT, texels);
}

Texture::Texture(TexelFormat format, glm::ivec3 size, Sampling sampling, const float* texels) : m_kind(GL_TEXTURE_3D) {
    setUp(sampling);
    const auto [stored, channels] = layoutOf(format);
    glTexImage3D(m_kind, 0, stored, size.x, size.y, size.z, 0, channels, GL_FLOAT, texels);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(m_kind, name());
}

void Texture::setUp(Sampling sampling) const {
    bind(0);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(m_kind, filter, sampling == Sampling::Nearest ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
        glTexParameteri(m_kind, axis, sampling == Sampling::Tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

} // namespace welkin
