#include "editor/shell/window/TopBar.h"

#include <QBoxLayout>
#include <QToolButton>

namespace welkin {

TopBar::TopBar(QWidget* menus, QWidget* tabs, QAction* search, QWidget* workspaces) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* button = new QToolButton;
    button->setDefaultAction(search);
    button->setFocusPolicy(Qt::TabFocus);
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(10);
    row->addWidget(menus);
    row->addWidget(tabs, 1);
    row->addWidget(button);
    row->addWidget(workspaces);
}

} // namespace welkin
