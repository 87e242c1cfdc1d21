#pragma once

#include "model/engine1681/pixel/Darkness.h"
#include "preview/pixel/art/Canvas.h"

#include <glm/vec4.hpp>

#include <functional>

namespace welkin::village {

/// Lays sheets of darkness over a canvas.
class DarknessPainter {
public:
    /// Only where `covers` says so.
    void paint(Canvas& canvas, const DarkSheet& sheet, const std::function<bool(int x, int y)>& covers);

private:
    /// Moves the texels under a stamp towards `target`, as far as its falloff and `strength` say.
    void press(const Rect& area, const LightStamp& stamp, Falloff kind, glm::vec4 target, float strength);

    std::map<std::pair<Falloff, int>, Mask> m_falloffs;
    std::vector<glm::vec4> m_texels; ///< Premultiplied.
};

} // namespace welkin::village
