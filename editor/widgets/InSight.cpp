#include "editor/widgets/InSight.h"

#include <QAbstractButton>
#include <QEvent>
#include <QScrollArea>

namespace welkin {
namespace {

QWidget* pageOf(QWidget* part) {
    for (QWidget* around = part; around; around = around->parentWidget())
        if (qobject_cast<QScrollArea*>(around)) return around;
    return part;
}

class ModeWatch : public QObject {
public:
    explicit ModeWatch(QAbstractButton& button) : QObject(&button), m_button(button) {
        // Only by then does the button lie in its dock.
        connect(&button, &QAbstractButton::toggled, this, [this] {
            for (QWidget* around = &m_button; around; around = around->parentWidget()) around->installEventFilter(this);
        });
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if ((event->type() == QEvent::Hide || event->type() == QEvent::Move) && !isShowing(m_button))
            m_button.setChecked(false);
        return false;
    }

private:
    QAbstractButton& m_button;
};

} // namespace

void uncheckOutOfSight(QAbstractButton& button) {
    new ModeWatch(button);
}

bool isShowing(const QWidget& widget) {
    // Qt does not hide such a dock, but moves it off to the left.
    return widget.isVisible() && widget.mapTo(widget.window(), QPoint(widget.width(), 0)).x() >= 0;
}

InSight::InSight(QWidget* part, std::function<void()> refresh)
    : QObject(part), m_part(part), m_refresh(std::move(refresh)) {}

InSight& InSight::refresh(QWidget* part, std::function<void()> refresh) {
    return *new InSight(part, std::move(refresh));
}

void InSight::request() {
    QWidget* page = pageOf(m_part);
    // A page that has kept the focus can still be typed into.
    if (isShowing(*page) || (page->isVisible() && page->isAncestorOf(page->window()->focusWidget()))) {
        m_isStale = false;
        m_refresh();
    } else if (!std::exchange(m_isStale, true)) {
        for (QWidget* around = page; around; around = around->parentWidget()) around->installEventFilter(this);
    }
}

bool InSight::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (m_isStale && (event->type() == QEvent::Show || event->type() == QEvent::Move)) request();
    return false;
}

} // namespace welkin
