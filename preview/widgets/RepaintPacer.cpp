#include "preview/widgets/RepaintPacer.h"

#include <QOpenGLWidget>

namespace welkin {

RepaintPacer::RepaintPacer(QOpenGLWidget& surface) : QObject(&surface), m_surface(surface) {
    connect(&surface, &QOpenGLWidget::aboutToCompose, this, [this] { m_composing.start(); });
    connect(&surface, &QOpenGLWidget::frameSwapped, this, [this] {
        constexpr std::chrono::milliseconds longestWait(90);
        m_patience.setRemainingTime(std::min(5 * std::chrono::milliseconds(m_composing.elapsed()), longestWait));
        holdIfDue();
    });
}

void RepaintPacer::expectPicture(bool isExpected) {
    m_isExpected = isExpected;
    if (!isExpected) m_hold.end();
    holdIfDue();
}

void RepaintPacer::pictureArrived() {
    m_patience = {};
    m_hold.end();
}

void RepaintPacer::holdIfDue() {
    if (m_isExpected && !m_patience.hasExpired())
        m_hold.begin(*m_surface.window(), std::chrono::milliseconds(m_patience.remainingTime()));
}

} // namespace welkin
