#include "editor/panels/qa/export/SheetView.h"

#include "editor/widgets/Theme.h"

#include <QPainter>
#include <QScrollBar>

namespace welkin {

SheetView::SheetView(const std::optional<SheetCanvas>& canvas) : m_canvas(canvas) {
    setAccessibleName(tr("The sheet"));
    setFrameShape(NoFrame);
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) bar->setSingleStep(40);
}

void SheetView::setFullSize(bool full) {
    m_isFullSize = full;
    followSheet();
}

void SheetView::followSheet() {
    const QSize room = viewport()->size();
    const QSize whole = m_canvas && m_isFullSize ? m_canvas->picture().size() / devicePixelRatio() : room;
    horizontalScrollBar()->setPageStep(room.width());
    horizontalScrollBar()->setMaximum(std::max(whole.width() - room.width(), 0));
    verticalScrollBar()->setPageStep(room.height());
    verticalScrollBar()->setMaximum(std::max(whole.height() - room.height(), 0));
    viewport()->update();
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
    followSheet();
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::field);
    if (!m_canvas) return;
    const QImage& sheet = m_canvas->picture();
    const double ratio = devicePixelRatio();
    const QSize room = (viewport()->size() * ratio).boundedTo(sheet.size());
    QImage shown;
    if (m_isFullSize) {
        shown = sheet.copy({QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value()) * ratio, room});
    } else {
        const QSize fitted = sheet.size().scaled(room, Qt::KeepAspectRatio);
        // Smoothing all of a very large sheet would hold up the window.
        const QImage coarse = sheet.width() > 3 * fitted.width() ? sheet.scaled(2 * fitted) : sheet;
        shown = coarse.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    shown.setDevicePixelRatio(ratio);
    const QSize margins = (viewport()->size() - shown.size() / ratio) / 2;
    painter.drawImage(margins.width(), margins.height(), shown);
}

} // namespace welkin
