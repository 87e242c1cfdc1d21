#include "preview/pictures/OffscreenRenderer.h"

#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/Messages.h"

namespace welkin {

tl::expected<QImage, QString> OffscreenRenderer::render(const Shot& shot) {
    try {
        return draw(shot);
    } catch (const std::bad_alloc& error) {
        // It may be half made.
        m_sky.reset();
        return tl::make_unexpected(messageOf(diagnosticOf(error)));
    }
}

tl::expected<QImage, QString> OffscreenRenderer::draw(const Shot& shot) {
    if (shot.village()) return m_village.render(*shot.village(), shot.size);
    if (!m_sky) {
        auto made = OffscreenSky::create();
        if (!made) return tl::make_unexpected(made.error());
        m_sky = std::move(*made);
    }
    m_sky->setGround(shot.ground);
    QImage picture = m_sky->render(*shot.sky(), shot.size, shot.quality);
    if (picture.isNull()) return tl::make_unexpected(m_sky->failure());
    return picture;
}

} // namespace welkin
