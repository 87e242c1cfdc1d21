#include "editor/widgets/ElidedLabel.h"

#include "editor/widgets/StockWidgets.h"

#include <QPainter>

namespace welkin {

ElidedLabel::ElidedLabel(const char* role) {
    setTextFormat(Qt::PlainText);
    setRole(*this, role);
}

void ElidedLabel::display(const QString& text, const QString& tip) {
    setText(text.simplified());
    setToolTip(plainTip(tip.isEmpty() ? text : tip));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace welkin
