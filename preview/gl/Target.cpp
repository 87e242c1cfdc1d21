#include "preview/gl/Target.h"

#include "preview/gl/GlError.h"

namespace welkin {

Target::Target(std::vector<TexelFormat> formats, Sampling sampling)
    : m_formats(std::move(formats)), m_sampling(sampling) {
    allocate({1, 1});
}

void Target::bind(glm::ivec2 size) {
    if (size != m_size) allocate(size);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    glViewport(0, 0, size.x, size.y);
}

void Target::allocate(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    // The textures keep their addresses, since uniforms point at them.
    m_textures.clear();
    m_textures.reserve(m_formats.size());
    std::vector<GLenum> colours;
    for (const TexelFormat format : m_formats) {
        const Texture& texture = m_textures.emplace_back(format, size, m_sampling);
        const bool isDepth = format == TexelFormat::Depth;
        if (!isDepth) colours.push_back(GL_COLOR_ATTACHMENT0 + colours.size());
        glFramebufferTexture(GL_FRAMEBUFFER, isDepth ? GL_DEPTH_ATTACHMENT : colours.back(), texture.name(), 0);
    }
    glDrawBuffers(GLsizei(colours.size()), colours.data());
    glReadBuffer(colours.empty() ? GL_NONE : colours.front());
    m_size = size;
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
    checkDevice();
    // Or the size is past the driver's limit, for which the remedy is the same.
    throw DeviceError(DeviceError::Cause::OutOfMemory);
}

void Target::clear(glm::vec4 colour) {
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

QImage Target::readImage() const {
    QImage image(m_size.x, m_size.y, QImage::Format_RGBX8888);
    if (image.isNull()) throw std::bad_alloc();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    checkDevice();
    return image;
}

std::vector<glm::vec4> Target::readTexels() const {
    std::vector<glm::vec4> texels(std::size_t(m_size.x) * m_size.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    glReadPixels(0, 0, m_size.x, m_size.y, GL_RGBA, GL_FLOAT, texels.data());
    checkDevice();
    return texels;
}

} // namespace welkin
