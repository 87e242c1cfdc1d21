#include "editor/shell/window/Dock.h"

#include "editor/widgets/TabOrder.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMainWindow>

namespace welkin {

Dock::Dock(PanelInfo info, QWidget* panel, QMainWindow& window)
    : QDockWidget(info.title, &window), m_info(std::move(info)), m_grip(new QWidget(this)) {
    setObjectName(m_info.name);
    setWidget(panel);
    auto* mark = new QFrame;
    mark->setObjectName("gripMark");
    mark->setFixedSize(22, 2);
    auto* line = new QVBoxLayout(m_grip);
    line->setContentsMargins(0, 3, 0, 3);
    line->addWidget(mark, 0, Qt::AlignHCenter);
    m_grip->setCursor(Qt::OpenHandCursor);
    m_grip->setToolTip(tr("Drag to move this panel"));
    m_grip->hide();
}

void Dock::setTabbed(bool tabbed) {
    if (tabbed == (titleBarWidget() != nullptr)) return;
    setTitleBarWidget(tabbed ? m_grip : nullptr);
    m_grip->setVisible(tabbed);
}

bool Dock::focusNextPrevChild(bool next) {
    return isFloating() ? moveFocus(*this, next) : QDockWidget::focusNextPrevChild(next);
}

void Dock::closeEvent(QCloseEvent* event) {
    QDockWidget::closeEvent(event);
    emit closed();
}

void Dock::bringForward(const QWidget* panel) {
    QWidget* dock = panel->parentWidget();
    while (!qobject_cast<Dock*>(dock)) dock = dock->parentWidget();
    dock->show();
    dock->raise();
}

void Dock::enter() {
    bringForward(widget());
    activateWindow();
    QWidget* usual = widget()->focusProxy() ? widget() : widget()->focusWidget();
    if (usual) {
        usual->setFocus(Qt::TabFocusReason);
    } else {
        setFocus(Qt::TabFocusReason);
        moveFocus(*this, true);
    }
}

} // namespace welkin
