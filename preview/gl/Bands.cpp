#include "preview/gl/Bands.h"

#include "preview/gl/GlState.h"

#include <algorithm>
#include <array>

namespace welkin {

bool drawInBands(int mostPixels, const std::function<void()>& draw, const Interrupt& interrupt) {
    std::array<GLint, 4> area{};
    glGetIntegerv(glIsEnabled(GL_SCISSOR_TEST) ? GL_SCISSOR_BOX : GL_VIEWPORT, area.data());
    const auto [left, top, width, height] = area;
    const int mostRows = std::max(mostPixels / std::max(width, 1), 1);
    if (height <= mostRows && !interrupt) {
        draw();
        return true;
    }

    constexpr int rowsBetweenInterrupts = 64; // one row of software GL's tiles
    const int rows = interrupt ? std::min(mostRows, rowsBetweenInterrupts) : mostRows;
    const Enabled scissor(GL_SCISSOR_TEST);
    for (int row = 0; row < height; row += rows) {
        if (interrupt && interrupt()) return false;
        glScissor(left, top + row, width, std::min(rows, height - row));
        draw();
        if (interrupt)
            glFinish();
        else
            glFlush();
    }
    return true;
}

} // namespace welkin
