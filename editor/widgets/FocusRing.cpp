#include "editor/widgets/FocusRing.h"

#include "editor/widgets/Theme.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>

namespace welkin {
namespace {

class FocusWatcher : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        switch (event->type()) {
        case QEvent::KeyPress: m_usesKeys = true; break;
        case QEvent::MouseButtonPress: m_usesKeys = false; [[fallthrough]];
        case QEvent::FocusOut:
            if (m_ring && (!m_usesKeys || watched == m_ring->widget())) m_ring->setWidget(nullptr);
            break;
        case QEvent::FocusIn:
            if (m_usesKeys && watched == QApplication::focusWidget()) outline(QApplication::focusWidget());
            break;
        default: break;
        }
        return false;
    }

private:
    void outline(QWidget* control) {
        // A menu marks its own item, and a page of text is no control.
        if (control->window()->windowType() == Qt::Popup || control->inherits("QMenuBar") ||
            control->inherits("QTextBrowser"))
            return;
        // It lives in the control's window, and dies with it.
        if (!m_ring) m_ring = new FocusRing;
        m_ring->setWidget(control);
    }

    QPointer<FocusRing> m_ring;
    bool m_usesKeys = false;
};

} // namespace

void FocusRing::install() {
    qApp->installEventFilter(new FocusWatcher(qApp));
}

void FocusRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::accent, 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
}

} // namespace welkin
