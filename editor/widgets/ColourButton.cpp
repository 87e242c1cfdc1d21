#include "editor/widgets/ColourButton.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Contrast.h"
#include "editor/widgets/Theme.h"
#include "model/base/text/Colours.h"
#include "model/engine1681/ambient/Colour.h"

#include <QColorDialog>
#include <QPainter>

namespace welkin {

ColourButton::ColourButton(const QString& name, Alpha alpha) : m_alpha(alpha) {
    setAccessibleName(name);
    setAccessibleRole(*this, QAccessible::ColorChooser);
    connect(this, &QPushButton::clicked, this, &ColourButton::pick);
}

void ColourButton::display(QColor colour) {
    m_colour = colour;
    setText(QString::fromStdString(cssColourText(colour.rgba())));
    setAccessibleValue(*this, text());
    update();
}

void ColourButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(QPen(underMouse() ? theme::accent : theme::line));
    painter.setBrush(m_colour);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (fontMetrics().horizontalAdvance(text()) > width() - 6) return;
    const auto overWindow = mixRgb(theme::window.rgb() & RGB_MASK, m_colour.rgb() & RGB_MASK, m_colour.alphaF());
    painter.setPen(inkOn(QColor(static_cast<QRgb>(overWindow))));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void ColourButton::pick() {
    const QColor before = m_colour;
    QColorDialog dialog(this);
    dialog.setOption(QColorDialog::ShowAlphaChannel, m_alpha == Alpha::Editable);
    dialog.setCurrentColor(before);
    dialog.setWindowTitle(accessibleName());
    // Over the panel, and not over the picture that the colour is judged by.
    const QRect around = window()->geometry();
    const QSize size = dialog.sizeHint();
    dialog.move(
        std::clamp(mapToGlobal(QPoint()).x(), around.left(), std::max(around.left(), around.right() - size.width())),
        std::max(around.top(), around.bottom() - size.height() - 40));
    connect(&dialog, &QColorDialog::currentColorChanged, this, &ColourButton::edited);
    emit dragStarted();
    if (dialog.exec() != QDialog::Accepted) emit edited(before);
    emit dragFinished();
}

} // namespace welkin
