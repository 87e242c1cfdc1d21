#include "editor/shell/previewarea/Pill.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace welkin {
namespace {

constexpr int pillPadding = 9;
constexpr int pillDot = 13;

} // namespace

Pill::Pill(const QString& name, QWidget* parent) : QWidget(parent) {
    setAccessibleName(name);
    setAccessibleRole(*this, QAccessible::StaticText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Pill::display(const QString& text, QColor colour) {
    if (text == m_text && colour == m_colour) return;
    m_text = text;
    m_colour = colour;
    setAccessibleDescription(text);
    update();
}

QSize Pill::sizeHint() const {
    return {fontMetrics().horizontalAdvance(m_text) + 2 * pillPadding + (m_colour.isValid() ? pillDot : 0) + 2,
            fontMetrics().height() + 7};
}

void Pill::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor ground = theme::field;
    ground.setAlpha(235);
    painter.setBrush(ground);
    painter.setPen(m_colour.isValid() ? QPen(theme::counterpartOf(m_colour)) : Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2., height() / 2.);
    QRect words = rect().adjusted(pillPadding, 0, -pillPadding, 0);
    if (m_colour.isValid()) {
        painter.setBrush(theme::counterpartOf(m_colour));
        painter.drawEllipse(QPointF(pillPadding + 3, height() / 2.), 3, 3);
        words.setLeft(words.left() + pillDot);
    }
    painter.setPen(theme::text);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_text, Qt::ElideMiddle, words.width()));
}

} // namespace welkin
