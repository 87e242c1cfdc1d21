#include "editor/window/Dock.h"

#include <QBoxLayout>
#include <QMainWindow>

namespace welkin {

Dock::Dock(const char* name, const QString& title, QWidget* panel, QMainWindow& window, Qt::DockWidgetArea area)
    : QDockWidget(title, &window), m_grip(new QWidget(this)) {
    setObjectName(name);
    setWidget(panel);
    window.addDockWidget(area, this);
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
    };
    connect(this, &Dock::visibilityChanged, this, refreshAll, Qt::QueuedConnection);
    connect(this, &Dock::dockLocationChanged, this, refreshAll, Qt::QueuedConnection);
}

void Dock::closeEvent(QCloseEvent* event) {
    QDockWidget::closeEvent(event);
    emit closed();
}

void Dock::bringForward(const QWidget* panel) {
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

} // namespace welkin
