#pragma once

#include <QObject>
#include <QTimer>

namespace welkin {

/// Whether someone is at the studio, going by its mouse and keyboard.
class IdleMonitor : public QObject {
    Q_OBJECT

public:
    explicit IdleMonitor(QObject* parent);

    bool isActive() const { return m_expiry.isActive(); }
    /// As if a key had been pressed.
    void poke();
    /// As if nothing had been pressed for long.
    void expire();
    /// False while every window is minimised or covered.
    static bool isStudioInSight();

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer m_expiry;
};

} // namespace welkin
