#pragma once

#include <QPointer>
#include <QTimer>

class QWidget;

namespace welkin {

/// Has the repaints of a window wait, and then makes up for them with one.
class RepaintHold : public QObject {
    Q_OBJECT

public:
    explicit RepaintHold(QObject* parent = nullptr);
    ~RepaintHold() override;

    /// A hold that has begun is lengthened only once, or a drag would never be painted.
    void begin(QWidget& window, std::chrono::milliseconds longest);
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Null unless a repaint has waited.
    QWidget* letGo();

    QPointer<QWidget> m_window;
    bool m_isOwed = false;
    bool m_isLengthened = false;
    QTimer m_patience;
};

/// For work that may be long and changes much of a window. That and the repaint would together keep the user's input
/// waiting, so the repaint gets a turn of its own.
void repaintInLaterTurn(QWidget& window);

} // namespace welkin
