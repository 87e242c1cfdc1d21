#include "preview/widgets/RepaintPacer.h"

#include <QCoreApplication>
#include <QOpenGLWidget>

namespace welkin {

RepaintPacer::RepaintPacer(QOpenGLWidget& surface) : QObject(&surface), m_surface(surface) {
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, &RepaintPacer::release);
    connect(&surface, &QOpenGLWidget::aboutToCompose, this, [this] { m_composing.start(); });
    connect(&surface, &QOpenGLWidget::frameSwapped, this, [this] {
        constexpr std::chrono::milliseconds longestWait(90);
        m_hasNewPicture = false;
        m_patience.start(std::min(5 * std::chrono::milliseconds(m_composing.elapsed()), longestWait));
    });
}

RepaintPacer::~RepaintPacer() {
    release();
}

void RepaintPacer::expectPicture(bool isExpected) {
    m_isExpected = isExpected;
    if (!isExpected) return release();
    if (m_window == m_surface.window()) return;
    release();
    if (m_window) m_window->removeEventFilter(this);
    m_window = m_surface.window();
    m_window->installEventFilter(this);
}

void RepaintPacer::pictureArrived() {
    m_hasNewPicture = true;
    release();
}

bool RepaintPacer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return false;
    m_isHolding = m_isExpected && !m_hasNewPicture && m_patience.isActive();
    return m_isHolding;
}

void RepaintPacer::release() {
    if (std::exchange(m_isHolding, false) && m_window)
        QCoreApplication::postEvent(m_window, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

} // namespace welkin
