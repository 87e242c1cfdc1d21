#include "preview/widgets/PictureSurface.h"

#include <QOpenGLContext>
#include <QPainter>

namespace welkin {

bool PictureSurface::isUsable() {
    static const bool hasOpenGl = QOpenGLContext().create();
    return hasOpenGl;
}

void PictureSurface::setPicture(const QImage& picture, std::optional<SharpPart> over) {
    m_picture = picture;
    m_over = std::move(over);
    update();
}

void PictureSurface::paintGL() {
    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    if (m_picture.isNull())
        painter.fillRect(rect(), palette().dark());
    else
        // By whole device pixels: at 150% an odd width would squeeze it by half of one.
        painter.drawImage(QRectF(QPointF(), QSizeF(size() * devicePixelRatio()) / devicePixelRatio()), m_picture);
    if (!m_over) return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(m_over->placing * QTransform::fromScale(1 / devicePixelRatio(), 1 / devicePixelRatio()));
    painter.drawImage(QPointF(), m_over->picture);
}

} // namespace welkin
