#include "editor/widgets/Toast.h"

#include "editor/widgets/StockWidgets.h"

#include <QAccessible>
#include <QDockWidget>
#include <QPushButton>

namespace welkin {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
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
    if (m_button && !m_sameOccasion.isActive()) {
        discard(m_button);
        m_button = nullptr;
    }
    fitToText();
    show();
    raise();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
    m_sameOccasion.start(0);
    m_expiry.start(std::chrono::milliseconds(2500 + 60 * text().size()));
}

QPushButton& Toast::addButton(const QString& label, const QString& tip) {
    if (m_button) discard(m_button);
    m_button = new QPushButton(label, this);
    m_button->setAccessibleName(QString(label).remove(u'&'));
    m_button->setToolTip(plainTip(tip));
    fitToText();
    m_button->show();
    return *m_button;
}

void Toast::fitToText() {
    constexpr int gap = 10;
    const QSize button = m_button ? m_button->sizeHint().grownBy({0, 0, gap, gap}) : QSize(0, 0);
    const int wanted = std::max(fontMetrics().size(0, text()).width(), button.width()) + 48;
    const int width = std::min({wanted, 620, parentWidget()->width() - 24});
    setGeometry((parentWidget()->width() - width) / 2, 48, width, heightForWidth(width) + button.height());
    if (m_button)
        m_button->setGeometry({QPoint(width - button.width(), height() - button.height()), m_button->sizeHint()});
}

void Toast::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

} // namespace welkin
