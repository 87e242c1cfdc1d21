#pragma once

#include "preview/view/SharpPart.h"

#include <QOpenGLWidget>

namespace welkin {

/// Shows the pictures that the render thread has drawn, and draws nothing itself.
class PictureSurface : public QOpenGLWidget {
public:
    using QOpenGLWidget::QOpenGLWidget;

    /// Without OpenGL, a QOpenGLWidget blanks its whole window.
    static bool isUsable();

    void setPicture(const QImage& picture, std::optional<SharpPart> over = {});

protected:
    void paintGL() override;

private:
    QImage m_picture;
    std::optional<SharpPart> m_over;
};

} // namespace welkin
