#pragma once

#include "editor/widgets/DragWidget.h"
#include "model/base/Units.h"

namespace welkin {

/// A compass whose handle sits where the wind blows from.
class WindDial : public DragWidget {
    Q_OBJECT

public:
    WindDial();

    void display(Degrees direction);

signals:
    void edited(welkin::Degrees direction);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragTo(QPointF point) override;

private:
    void editTo(double direction);

    Degrees m_direction = 0;
};

} // namespace welkin
