#pragma once

#include <QObject>
#include <QTimer>

namespace welkin {

/// Whether someone is at the studio, going by its mouse and keyboard.
class Attention : public QObject {
    Q_OBJECT

public:
    explicit Attention(QObject* parent);

    bool isPaid() const { return m_lapsing.isActive(); }
    /// As if a key had been pressed.
    void stir();
    /// As if nothing had been pressed for long.
    void lapse();
    /// False while every window is minimised or covered.
    static bool isStudioInSight();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_lapsing;
};

} // namespace welkin
