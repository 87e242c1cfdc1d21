#pragma once

#include <QFocusFrame>

namespace welkin {

/// Outlines whichever control the keyboard has reached, until the mouse is used.
class FocusRing : public QFocusFrame {
    Q_OBJECT

public:
    /// For all windows, from now on.
    static void install();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace welkin
