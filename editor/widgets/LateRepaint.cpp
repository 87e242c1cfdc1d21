#include "editor/widgets/LateRepaint.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

namespace welkin {
namespace {

class RepaintHold : public QObject {
public:
    explicit RepaintHold(QWidget& window) : QObject(&window) {
        window.installEventFilter(this);
        QTimer::singleShot(std::chrono::milliseconds(1), this, [this, &window] {
            window.removeEventFilter(this);
            QCoreApplication::postEvent(&window, new QEvent(QEvent::UpdateRequest), Qt::LowEventPriority);
            deleteLater();
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::UpdateRequest; }
};

} // namespace

void repaintInLaterTurn(QWidget& window) {
    if (window.isVisible()) new RepaintHold(window);
}

} // namespace welkin
