#pragma once

#include <QWidget>

namespace welkin {

/// The menus, the documents' tabs and the workspaces in one row, which leaves a low screen its height.
class TopBar : public QWidget {
    Q_OBJECT

public:
    TopBar(QWidget* menus, QWidget* tabs, QAction* search, QWidget* workspaces);
};

} // namespace welkin
