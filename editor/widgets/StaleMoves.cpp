#include "editor/widgets/StaleMoves.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPointer>
#include <QTimer>

namespace welkin {
namespace {

class MoveSkipper : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        // Input reaches the native window first.
        if (!watched->isWindowType() || !event->isInputEvent()) return false;
        if (event->type() != QEvent::MouseMove) {
            deliver();
            return false;
        }
        if (!m_last)
            QTimer::singleShot(0, this, [this] {
                if (m_last) deliver();
            });
        m_last.reset(event->clone());
        m_window = watched;
        return true;
    }

private:
    void deliver() {
        qApp->removeEventFilter(this);
        const std::unique_ptr<QEvent> move = std::move(m_last);
        if (move && m_window) QCoreApplication::sendEvent(m_window, move.get());
    }

    std::unique_ptr<QEvent> m_last;
    QPointer<QObject> m_window;
};

} // namespace

void skipStaleMoves() {
    static auto* skipper = new MoveSkipper(qApp);
    qApp->installEventFilter(skipper);
}

} // namespace welkin
