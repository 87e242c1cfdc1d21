#include "editor/widgets/ColourButton.h"

#include "editor/widgets/Theme.h"
#include "model/text/Colours.h"

#include <QColorDialog>
#include <QPainter>

namespace welkin {

ColourButton::ColourButton(const QString& name, Alpha alpha) : m_alpha(alpha) {
    setAccessibleName(name);
    connect(this, &QPushButton::clicked, this, &ColourButton::pick);
}

void ColourButton::display(QColor colour) {
    m_colour = colour;
    setAccessibleDescription(QString::fromStdString(cssColourText(colour.rgba())));
    update();
}

void ColourButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(QPen(hasFocus() || underMouse() ? theme::accent : theme::line, hasFocus() ? 2 : 1));
    painter.setBrush(m_colour);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
    if (fontMetrics().horizontalAdvance(accessibleDescription()) > width() - 6) return;
    const double grey = std::lerp(qGray(theme::window.rgb()), qGray(m_colour.rgb()), m_colour.alphaF());
    painter.setPen(grey > 128 ? Qt::black : Qt::white);
    painter.drawText(rect(), Qt::AlignCenter, accessibleDescription());
}

void ColourButton::pick() {
    const QColor before = m_colour;
    QColorDialog dialog(this);
    dialog.setOption(QColorDialog::ShowAlphaChannel, m_alpha == Alpha::Editable);
    dialog.setCurrentColor(before);
    dialog.setWindowTitle(accessibleName());
    connect(&dialog, &QColorDialog::currentColorChanged, this, &ColourButton::edited);
    emit dragStarted();
    if (dialog.exec() != QDialog::Accepted) emit edited(before);
    emit dragFinished();
}

} // namespace welkin
