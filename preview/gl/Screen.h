#pragma once

#include "preview/gl/GlObject.h"
#include "preview/gl/Interrupt.h"
#include "preview/gl/ShaderLibrary.h"

#include <glm/vec2.hpp>

namespace welkin {

/// Runs fragment shaders over the whole of the bound target.
class Screen {
public:
    void fill(const ShaderProgram& program, UniformSets uniforms) const;
    /// The same in bands of rows, if there is an interrupt to ask. False if it was abandoned.
    bool fillInSlices(const ShaderProgram& program, UniformSets uniforms, glm::ivec2 size,
                      const Interrupt& interrupt) const;

private:
    void drawTriangle() const;

    GlObject<glGenVertexArrays, glDeleteVertexArrays> m_noVertices;
};

} // namespace welkin
