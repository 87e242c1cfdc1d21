#pragma once

#include "model/moment/Shot.h"
#include "preview/OffscreenSky.h"
#include "preview/pixel/PixelRenderer.h"

namespace welkin {

/// Draws either view without a display, on the thread that made it. OpenGL is started only for a sky.
class Darkroom {
public:
    /// Or the reason why it cannot be drawn.
    tl::expected<QImage, QString> develop(const Shot& shot);

private:
    std::unique_ptr<OffscreenSky> m_sky;
    PixelRenderer m_village;
};

} // namespace welkin
