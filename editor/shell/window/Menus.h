#pragma once

#include "editor/shell/window/Panels.h"
#include "editor/shell/window/Services.h"

#include <QMenuBar>

class QActionGroup;

namespace welkin {

class MainWindow;

/// The menu bar and its shortcuts.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    /// Make it once the window has its workspaces.
    Menus(MainWindow& window, const Services& services, const Panels& panels);

    QAction* search() const { return m_search; }

private:
    /// Has it disabled on the start page.
    QAction* forDockArea(QAction* action);
    /// Has it hidden while a file of another game is in front.
    QAction* forSceneries(QAction* action);
    void fillFileMenu();
    void addExportMenu();
    QMenu* makeEncodingMenu();
    void fillEditMenu();
    void fillViewMenu();
    void fillPanelsMenu(QMenu& menu, QMenu& others);
    void fillToolsMenu();
    void fillHelpMenu();

    MainWindow& m_window;
    Services m_services;
    Panels m_panels;
    QMenu* m_file;
    QMenu* m_edit;
    QMenu* m_view;
    QMenu* m_tools;
    QMenu* m_help;
    QAction* m_search = nullptr;
    QActionGroup* m_dockAreaActions;
};

} // namespace welkin
