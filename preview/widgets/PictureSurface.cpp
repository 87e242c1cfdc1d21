#include "preview/widgets/PictureSurface.h"

#include <QOpenGLContext>
#include <QPainter>

namespace welkin {

bool PictureSurface::isUsable() {
    return QOpenGLContext().create();
}

void PictureSurface::setPicture(const QImage& picture) {
    m_picture = picture;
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
}

} // namespace welkin
