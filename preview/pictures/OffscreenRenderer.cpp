#include "preview/pictures/OffscreenRenderer.h"

namespace welkin {

static_assert(Shot::maxSide == OffscreenSky::maxSide);

tl::expected<QImage, QString> OffscreenRenderer::render(const Shot& shot) {
    if (shot.village()) return m_village.render(*shot.village(), shot.size);
    if (!m_sky) {
        auto made = OffscreenSky::create();
        if (!made) return tl::make_unexpected(made.error());
        m_sky = std::move(*made);
    }
    QImage picture = m_sky->render(*shot.sky(), shot.size, shot.quality);
    if (picture.isNull()) return tl::make_unexpected(m_sky->failure());
    return picture;
}

} // namespace welkin
