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

/// A widget is told itself when it is shown or hidden, but only its dock is told when that goes behind another's tab.
class SightWatch : public QObject {
public:
    SightWatch(QWidget& widget, QObject* owner, std::function<void(bool)> changed)
        : QObject(owner), m_widget(widget), m_changed(std::move(changed)), m_isInSight(isShowing(widget)) {
        watchAncestors();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if (type == QEvent::Move) {
            if (!m_widget.window()->isMinimized()) setInSight(isShowing(m_widget));
        } else if (type == QEvent::Show && watched == &m_widget) {
            watchAncestors();
            setInSight(isShowing(m_widget));
        } else if (type == QEvent::Hide && watched == &m_widget) {
            setInSight(false);
        }
        return false;
    }

private:
    void watchAncestors() {
        for (QWidget* around = &m_widget; around; around = around->parentWidget())
            if (around == &m_widget || around->inherits("QDockWidget")) around->installEventFilter(this);
    }

    void setInSight(bool inSight) {
        // A window is hidden on its way out, when its class's own members have gone already.
        if (inSight == m_isInSight || !m_widget.metaObject()->inherits(m_class)) return;
        m_isInSight = inSight;
        m_changed(inSight);
    }

    QWidget& m_widget;
    const QMetaObject* m_class = m_widget.metaObject();
    std::function<void(bool)> m_changed;
    bool m_isInSight;
};

} // namespace

bool isShowing(const QWidget& widget) {
    // Qt does not hide such a dock, but moves it off to the left.
    return widget.isVisible() && widget.mapTo(widget.window(), QPoint(widget.width(), 0)).x() >= 0;
}

void uncheckOutOfSight(QAbstractButton& button) {
    InSight::follow(&button, [&button](bool /*inSight*/) {
        if (!isShowing(button)) button.setChecked(false);
    });
}

InSight::InSight(QWidget* part, std::function<void()> refresh)
    : QObject(part), m_part(part), m_refresh(std::move(refresh)) {}

void InSight::follow(QWidget* widget, std::function<void(bool)> changed) {
    new SightWatch(*widget, widget, std::move(changed));
}

InSight& InSight::refresh(QWidget* part, std::function<void()> refresh) {
    return *new InSight(part, std::move(refresh));
}

void InSight::request() {
    QWidget* page = pageOf(m_part);
    // A page that has kept the focus can still be typed into.
    m_isStale = !isShowing(*page) && !(page->isVisible() && page->isAncestorOf(page->window()->focusWidget()));
    if (!m_isStale) {
        m_refresh();
    } else if (page != m_watchedPage) {
        // Only by now does the part lie on its page.
        m_watchedPage = page;
        new SightWatch(*page, this, [this](bool inSight) {
            if (inSight && m_isStale) request();
        });
    }
}

} // namespace welkin
