#include "editor/widgets/Toast.h"

#include "editor/widgets/Plain.h"

#include <QAccessible>
#include <QDockWidget>

namespace welkin {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
    m_expiry.setSingleShot(true);
    m_sameOccasion.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
}

Toast& Toast::of(const QWidget& widget) {
    QWidget* window = widget.window();
    for (Toast* each : window->findChildren<Toast*>()) {
        const QWidget* place = each->parentWidget();
        if (place == window ||
            (place->window() == window && place->isVisibleTo(window) && !qobject_cast<const QDockWidget*>(place)))
            return *each;
    }
    return *new Toast(window);
}

void Toast::say(const QString& message, Severity severity) {
    setText(m_sameOccasion.isActive() && !text().contains(message) ? text() + u'\n' + message : message);
    setRole(*this, severity == Severity::Error ? "errorToast" : severity == Severity::Warning ? "warningToast" : "");
    const int wanted = fontMetrics().size(0, text()).width() + 48;
    const int width = std::min({wanted, 620, parentWidget()->width() - 24});
    setGeometry((parentWidget()->width() - width) / 2, 48, width, heightForWidth(width));
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    m_sameOccasion.start(0);
    m_expiry.start(std::chrono::milliseconds(2500 + 60 * text().size()));
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace welkin
