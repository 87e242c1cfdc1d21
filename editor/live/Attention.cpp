#include "editor/live/Attention.h"

#include <QGuiApplication>
#include <QWindow>

#include <algorithm>

namespace welkin {

Attention::Attention(QObject* parent) : QObject(parent) {
    m_lapsing.setSingleShot(true);
    m_lapsing.start(std::chrono::seconds(30));
    connect(&m_lapsing, &QTimer::timeout, this, &Attention::lapse);
    qApp->installEventFilter(this);
}

void Attention::stir() {
    const bool wasPaid = isPaid();
    m_lapsing.start();
    if (!wasPaid) emit changed();
}

void Attention::lapse() {
    m_lapsing.stop();
    emit changed();
}

bool Attention::isStudioInSight() {
    return std::ranges::any_of(QGuiApplication::topLevelWindows(), &QWindow::isExposed);
}

bool Attention::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
    case QEvent::KeyPress:
    case QEvent::FocusIn:
        // Each comes to its window first, and then to widget after widget.
        if (watched->isWindowType()) stir();
        break;
    default: break;
    }
    return false;
}

} // namespace welkin
