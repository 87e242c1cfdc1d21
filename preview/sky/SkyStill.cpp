#include "preview/sky/SkyStill.h"

#include "preview/sky/SkyRenderer.h"

#include <QPainter>

namespace welkin {

SkyStill::SkyStill(Moment moment, const FramePlan& plan, Tiling tiling) : m_moment(std::move(moment)), m_plan(plan) {
    const QRect whole(QPoint(), plan.size);
    if (std::max(whole.width(), whole.height()) <= tiling.longestWholeSide) {
        m_tiles.emplace_back();
        return;
    }
    for (int top = 0; top < whole.height(); top += tiling.tileSide)
        for (int left = 0; left < whole.width(); left += tiling.tileSide)
            m_tiles.emplace_back(QRect(left, top, tiling.tileSide, tiling.tileSide) & whole);
    // Qt's writers take this format as it is. Some would first convert the whole of another.
    m_picture = QImage(plan.size, QImage::Format_RGB32);
    if (m_picture.isNull()) throw std::bad_alloc();
}

void SkyStill::drawNextPass(SkyRenderer& renderer, const Interrupt& interrupt) {
    m_plan.tile = m_tiles.at(m_passesDrawn / m_plan.passes);
    const int pass = m_passesDrawn % m_plan.passes;
    if (!renderer.drawPass(m_moment, m_plan, pass, interrupt)) return;
    ++m_passesDrawn;
    if (pass < m_plan.passes - 1) return;
    if (m_plan.tile)
        QPainter(&m_picture).drawImage(m_plan.tile->topLeft(), renderer.picture());
    else
        m_picture = renderer.picture();
}

} // namespace welkin
