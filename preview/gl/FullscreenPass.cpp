#include "preview/gl/FullscreenPass.h"

#include "preview/gl/Bands.h"

namespace welkin {

bool FullscreenPass::fill(const ShaderProgram& program, UniformSets uniforms, const Interrupt& interrupt) const {
    program.use(uniforms);
    glBindVertexArray(m_noVertices.name());
    const auto drawTriangle = [] { glDrawArrays(GL_TRIANGLES, 0, 3); };
    return drawInBands(mostPixelsInAFill, drawTriangle, interrupt);
}

} // namespace welkin
