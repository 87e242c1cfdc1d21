#pragma once

#include "model/viewing/moment/Shot.h"
#include "preview/pixel/PixelRenderer.h"
#include "preview/sky/OffscreenSky.h"

namespace welkin {

/// Draws either view without a display, on the thread that made it. OpenGL is started only for a sky.
class OffscreenRenderer {
public:
    /// Or the reason why it cannot be drawn.
    tl::expected<QImage, QString> render(const Shot& shot);

private:
    tl::expected<QImage, QString> draw(const Shot& shot);

    std::unique_ptr<OffscreenSky> m_sky;
    PixelRenderer m_village;
};

} // namespace welkin
