#pragma once

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

class QOpenGLWidget;

namespace welkin {

/// Qt composes the whole of a window with a QOpenGLWidget whenever any part of it changes. On software GL that costs
/// as much as a draft, so in a drag the window waits a little for the next picture, and is composed once with it.
class RepaintPacer : public QObject {
public:
    /// It belongs to `surface`.
    explicit RepaintPacer(QOpenGLWidget& surface);
    ~RepaintPacer() override;

    void expectPicture(bool isExpected);
    /// The next repaint does not wait, whatever is expected after it.
    void pictureArrived();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void release();

    QOpenGLWidget& m_surface;
    QPointer<QWidget> m_window;
    bool m_isExpected = false;
    bool m_hasNewPicture = false;
    bool m_isHolding = false;
    QElapsedTimer m_composing;
    QTimer m_patience; ///< Runs from each composition, for as long as the next may wait.
};

} // namespace welkin
