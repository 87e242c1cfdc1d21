#include "editor/panels/open77/live/IdleMonitor.h"

#include <QGuiApplication>
#include <QWindow>

#include <algorithm>

namespace welkin {

IdleMonitor::IdleMonitor(QObject* parent) : QObject(parent) {
    m_expiry.setSingleShot(true);
    m_expiry.start(std::chrono::seconds(30));
    connect(&m_expiry, &QTimer::timeout, this, &IdleMonitor::expire);
    qApp->installEventFilter(this);
}

void IdleMonitor::poke() {
    const bool wasPaid = isActive();
    m_expiry.start();
    if (!wasPaid) emit changed();
}

void IdleMonitor::expire() {
    m_expiry.stop();
    emit changed();
}

bool IdleMonitor::isStudioInSight() {
    return std::ranges::any_of(QGuiApplication::topLevelWindows(), &QWindow::isExposed);
}

bool IdleMonitor::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
    case QEvent::KeyPress:
    case QEvent::FocusIn:
        // Each comes to its window first, and then to widget after widget.
        if (watched->isWindowType()) poke();
        break;
    default: break;
    }
    return false;
}

} // namespace welkin
