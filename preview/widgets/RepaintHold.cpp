#include "preview/widgets/RepaintHold.h"

#include <QCoreApplication>
#include <QWidget>

namespace welkin {

RepaintHold::RepaintHold(QObject* parent) : QObject(parent) {
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        // Not posted, or in a drag the next change would hold it back again.
        QEvent update(QEvent::UpdateRequest);
        if (QWidget* window = letGo()) QCoreApplication::sendEvent(window, &update);
    });
}

RepaintHold::~RepaintHold() {
    end();
}

void RepaintHold::begin(QWidget& window, std::chrono::milliseconds longest) {
    if (m_window && m_isLengthened) return;
    m_isLengthened = !m_window.isNull();
    m_window = &window;
    window.installEventFilter(this);
    m_patience.start(longest);
}

void RepaintHold::end() {
    if (QWidget* window = letGo())
        QCoreApplication::postEvent(window, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
}

QWidget* RepaintHold::letGo() {
    m_patience.stop();
    QWidget* window = std::exchange(m_window, nullptr);
    if (window) window->removeEventFilter(this);
    return std::exchange(m_isOwed, false) ? window : nullptr;
}

bool RepaintHold::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::UpdateRequest) return false;
    m_isOwed = true;
    return true;
}

void repaintInLaterTurn(QWidget& window) {
    if (!window.isVisible()) return;
    auto* hold = window.findChild<RepaintHold*>({}, Qt::FindDirectChildrenOnly);
    if (!hold) hold = new RepaintHold(&window);
    hold->begin(window, std::chrono::milliseconds(1));
}

} // namespace welkin
