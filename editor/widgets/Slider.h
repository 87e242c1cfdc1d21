#pragma once

#include <QSlider>

namespace welkin {

/// A slider that tells where a drag begins and ends, and lets the wheel scroll the panel.
class Slider : public QSlider {
    Q_OBJECT

public:
    static constexpr int steps = 1000;

    explicit Slider(const QString& name);

    /// From 0 to 1.
    double share() const { return static_cast<double>(value()) / maximum(); }
    /// Without `valueChanged`, and not while the user holds it.
    void displayShare(double share);

signals:
    void dragStarted();
    void dragFinished();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void finishDrag();

    bool m_dragging = false;
};

} // namespace welkin
