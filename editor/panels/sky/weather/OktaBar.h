#pragma once

#include "editor/widgets/DragWidget.h"

namespace welkin {

/// Cloud cover as eight cells, each an eighth of the sky.
class OktaBar : public DragWidget {
    Q_OBJECT

public:
    OktaBar();

    void display(float oktas);
    QSize sizeHint() const override { return {120, 20}; }

signals:
    void edited(float oktas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragTo(QPointF point) override;

private:
    void editTo(double oktas);

    float m_oktas = 0;
};

} // namespace welkin
