#include "editor/widgets/PointerAnchor.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

namespace welkin {

PointerAnchor::PointerAnchor(QScrollArea& page) : QObject(page.widget()), m_page(page), m_content(*page.widget()) {
    page.viewport()->installEventFilter(this);
    connect(page.verticalScrollBar(), &QScrollBar::valueChanged, this, &PointerAnchor::followScrolling);
}

bool PointerAnchor::eventFilter(QObject* watched, QEvent* event) {
    if (!watched->isWidgetType()) return false;
    const auto* widget = static_cast<QWidget*>(watched);
    switch (event->type()) {
    case QEvent::Enter:
        // Only while the pointer is on the page is every event of interest.
        if (widget == m_page.viewport()) qApp->installEventFilter(this);
        [[fallthrough]];
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove: {
        const auto* pointer = static_cast<QSinglePointEvent*>(event);
        const bool isDrag = event->type() == QEvent::MouseMove && pointer->buttons() != Qt::NoButton;
        if (!isDrag && m_content.isAncestorOf(widget)) holdWhatIsAt(pointer->globalPosition().toPoint());
        break;
    }
    case QEvent::Leave:
    case QEvent::Hide:
        if (widget != m_page.viewport()) break;
        qApp->removeEventFilter(this);
        letGo();
        break;
    case QEvent::Wheel: letGo(); break;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            letGo();
        break;
    case QEvent::Move:
        if (m_held && widget->isAncestorOf(m_held)) restoreSoon();
        break;
    default: break;
    }
    return false;
}

void PointerAnchor::holdWhatIsAt(QPoint onScreen) {
    if (m_isRestoreDue) return;
    m_held = m_content.childAt(m_content.mapFromGlobal(onScreen));
    if (m_held) m_top = topOfHeld();
}

void PointerAnchor::followScrolling(int position) {
    // A page that has become shorter scrolls by itself, which is one more push.
    const bool hasShrunk = std::exchange(m_position, position) > m_page.verticalScrollBar()->maximum();
    if (!m_isRestoring && !hasShrunk) letGo();
}

void PointerAnchor::restoreSoon() {
    if (m_isRestoreDue) return;
    m_isRestoreDue = true;
    // This comes before the next paint.
    QMetaObject::invokeMethod(this, &PointerAnchor::restore, Qt::QueuedConnection);
}

void PointerAnchor::restore() {
    const QScopedValueRollback restoring(m_isRestoring, true);
    // Each round takes the change one layout further out.
    constexpr int deepestNesting = 8;
    for (int round = 0; round < deepestNesting; ++round) QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (m_held && m_held->isVisible()) {
        const int wanted = topOfHeld() - m_top - m_content.y();
        m_page.verticalScrollBar()->setValue(wanted);
        m_content.move(m_content.x(), -wanted);
    }
    m_isRestoreDue = false;
}

void PointerAnchor::letGo() {
    m_held.clear();
    m_content.move(m_content.x(), -m_page.verticalScrollBar()->value());
}

int PointerAnchor::topOfHeld() const {
    return m_held->mapToGlobal(QPoint()).y() - m_page.viewport()->mapToGlobal(QPoint()).y();
}

} // namespace welkin
