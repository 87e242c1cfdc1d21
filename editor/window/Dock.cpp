#include "editor/window/Dock.h"

#include "editor/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QTabBar>

namespace welkin {

Dock::Dock(const char* name, const QString& title, QWidget* panel, QMainWindow& window)
    : QDockWidget(title, &window), m_grip(new QWidget(this)) {
    setObjectName(name);
    setWidget(panel);
    (new QVBoxLayout(m_grip))->setContentsMargins(0, 4, 0, 4);
    m_grip->setCursor(Qt::OpenHandCursor);
    m_grip->setToolTip(tr("Drag to move this panel"));
    m_grip->hide();

    // Any dock's move can make or break this one's tabs.
    const auto refreshAll = [&window] {
        for (Dock* dock : window.findChildren<Dock*>()) {
            const bool tabbed =
                !dock->isFloating() && std::ranges::any_of(window.tabifiedDockWidgets(dock),
                                                           [](const QDockWidget* other) { return !other->isHidden(); });
            if (tabbed == (dock->titleBarWidget() != nullptr)) continue;
            dock->setTitleBarWidget(tabbed ? dock->m_grip : nullptr);
            dock->m_grip->setVisible(tabbed);
        }
        for (QTabBar* tabs : window.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            tabs->setAccessibleName(tr("Panels"));
    };
    connect(this, &Dock::visibilityChanged, this, refreshAll, Qt::QueuedConnection);
    connect(this, &Dock::dockLocationChanged, this, refreshAll, Qt::QueuedConnection);
}

bool Dock::focusNextPrevChild(bool next) {
    return isFloating() ? moveFocus(*this, next) : QDockWidget::focusNextPrevChild(next);
}

void Dock::closeEvent(QCloseEvent* event) {
    QDockWidget::closeEvent(event);
    emit closed();
}

void Dock::bringForward(const QWidget* panel) {
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void Dock::enter() {
    bringForward(widget());
    activateWindow();
    QWidget* usual = widget()->focusProxy() ? widget() : widget()->focusWidget();
    (usual ? usual : this)->setFocus(Qt::TabFocusReason);
    if (!usual) moveFocus(*this, true);
}

} // namespace welkin
