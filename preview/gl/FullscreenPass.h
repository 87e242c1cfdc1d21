#pragma once

#include "preview/gl/GlObject.h"
#include "preview/gl/Interrupt.h"
#include "preview/gl/ShaderLibrary.h"

namespace welkin {

/// Runs fragment shaders over the whole of the bound target.
class FullscreenPass {
public:
    /// False if it was interrupted.
    bool fill(const ShaderProgram& program, UniformSets uniforms, const Interrupt& interrupt = {}) const;

private:
    GlObject<glGenVertexArrays, glDeleteVertexArrays> m_noVertices;
};

} // namespace welkin
