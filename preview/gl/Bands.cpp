#include "preview/gl/Bands.h"

#include "preview/gl/GlState.h"

#include <algorithm>
#include <array>

namespace welkin {

bool drawInBands(int mostPixels, const std::function<void()>& draw, const Interrupt& interrupt) {
    std::array<GLint, 4> viewport{};
    glGetIntegerv(GL_VIEWPORT, viewport.data());
    const int width = std::max(viewport[2], 1);
    const int height = viewport[3];
    const int mostRows = std::max(mostPixels / width, 1);
    if (height <= mostRows && !interrupt) {
        draw();
        return true;
    }

    constexpr int rowsBetweenInterrupts = 64; // one row of software GL's tiles
    const int rows = interrupt ? std::min(mostRows, rowsBetweenInterrupts) : mostRows;
    const Enabled scissor(GL_SCISSOR_TEST);
    for (int row = 0; row < height; row += rows) {
        if (interrupt && interrupt()) return false;
        glScissor(0, row, width, rows);
        draw();
        if (interrupt)
            glFinish();
        else
            glFlush();
    }
    return true;
}

} // namespace welkin
