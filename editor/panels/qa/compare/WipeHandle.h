#pragma once

#include "editor/widgets/DragWidget.h"

namespace welkin {

/// The line between two pictures that lie on one another. Its parent places it.
class WipeHandle : public DragWidget {
    Q_OBJECT

public:
    static constexpr int breadth = 30;

    explicit WipeHandle(QWidget* parent);

    /// Of the parent's width.
    double share() const { return m_share; }

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragTo(QPointF point) override;

private:
    void moveTo(double share);

    double m_share = 0.5;
};

} // namespace welkin
