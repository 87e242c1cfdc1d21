#pragma once

#include "preview/widgets/RepaintHold.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

class QOpenGLWidget;

namespace welkin {

/// Qt composes the whole of a window with a QOpenGLWidget whenever any part of it changes. On software GL that costs
/// as much as a draft, so in a drag the window waits a little for the next picture, and is composed once with it.
class RepaintPacer : public QObject {
public:
    /// It belongs to `surface`.
    explicit RepaintPacer(QOpenGLWidget& surface);

    void expectPicture(bool isExpected);
    /// The next repaint does not wait, whatever is expected after it.
    void pictureArrived();

private:
    void holdIfDue();

    QOpenGLWidget& m_surface;
    RepaintHold m_hold;
    bool m_isExpected = false;
    QElapsedTimer m_composing;
    QDeadlineTimer m_patience; ///< Runs from each composition, for as long as the next may wait.
};

} // namespace welkin
