#pragma once

#include <QWidget>

namespace welkin {

/// A painted control that is changed by dragging with the left button. It gives its value by `setAccessibleValue`.
class DragWidget : public QWidget {
    Q_OBJECT

public:
    explicit DragWidget(const QString& name);

signals:
    void dragStarted();
    void dragFinished();

protected:
    /// False if there is nothing to drag at that point.
    virtual bool grab(QPointF /*point*/) { return true; }
    virtual void dragTo(QPointF point) = 0;
    virtual void hover(QPointF /*point*/) {}
    virtual void letGo() {}
    bool isDragging() const { return m_dragging; }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void finishDrag();

    bool m_dragging = false;
};

} // namespace welkin
