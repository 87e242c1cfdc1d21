#include "editor/widgets/LateRepaint.h"

#include <QCoreApplication>
#include <QTimer>
#include <QWidget>

namespace welkin {
namespace {

constexpr auto holdName = "repaintHold";

class RepaintHold : public QObject {
public:
    explicit RepaintHold(QWidget& window) : QObject(&window) {
        setObjectName(holdName);
        window.installEventFilter(this);
        QTimer::singleShot(std::chrono::milliseconds(1), this, [this, &window] {
            window.removeEventFilter(this);
            setObjectName({});
            deleteLater();
            // Not posted, or in a drag the next change would hold it back again.
            QEvent update(QEvent::UpdateRequest);
            QCoreApplication::sendEvent(&window, &update);
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::UpdateRequest; }
};

} // namespace

void repaintInLaterTurn(QWidget& window) {
    if (window.isVisible() && !window.findChild<QObject*>(holdName, Qt::FindDirectChildrenOnly))
        new RepaintHold(window);
}

} // namespace welkin
