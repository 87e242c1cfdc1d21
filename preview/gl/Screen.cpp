#include "preview/gl/Screen.h"

#include "preview/gl/GlState.h"

namespace welkin {

void Screen::fill(const ShaderProgram& program, UniformSets uniforms) const {
    program.use(uniforms);
    drawTriangle();
}

bool Screen::fillInSlices(const ShaderProgram& program, UniformSets uniforms, glm::ivec2 size,
                          const Interrupt& interrupt) const {
    if (!interrupt) {
        fill(program, uniforms);
        return true;
    }
    constexpr int rowsInSlice = 64; // one row of software GL's tiles
    program.use(uniforms);
    const Enabled scissor(GL_SCISSOR_TEST);
    for (int row = 0; row < size.y; row += rowsInSlice) {
        if (interrupt()) return false;
        glScissor(0, row, size.x, rowsInSlice);
        drawTriangle();
        glFinish();
    }
    return true;
}

void Screen::drawTriangle() const {
    glBindVertexArray(m_noVertices.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

} // namespace welkin
