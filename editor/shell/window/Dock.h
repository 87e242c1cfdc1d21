#pragma once

#include "editor/shell/window/PanelInfo.h"

#include <QDockWidget>

class QMainWindow;

namespace welkin {

/// The home of a panel. Under a tab that already names it, its title bar shrinks to a grip.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    Dock(PanelInfo info, QWidget* panel, QMainWindow& window);

    const PanelInfo& info() const { return m_info; }

    /// Shows the dock that holds a panel, in front of its fellow tabs.
    static void bringForward(const QWidget* panel);
    /// Comes forward, and takes the keyboard.
    void enter();
    /// Swaps the title bar and the grip. Qt loses track of a drag in which that happens.
    void setTabbed(bool tabbed);

signals:
    /// By the user, and not by a workspace.
    void closed();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;

private:
    PanelInfo m_info;
    QWidget* m_grip;
};

} // namespace welkin
