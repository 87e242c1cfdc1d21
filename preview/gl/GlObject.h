#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace welkin {

/// Owns the name of an object of the current context.
template <auto& generate, auto& destroy>
class GlObject {
public:
    GlObject() { generate(1, &m_name); }
    GlObject(GlObject&& other) noexcept : m_name(std::exchange(other.m_name, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(m_name, other.m_name);
        return *this;
    }
    ~GlObject() { destroy(1, &m_name); }

    GLuint name() const { return m_name; }

private:
    GLuint m_name = 0;
};

} // namespace welkin
