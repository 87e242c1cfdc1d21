#pragma once

#include <QMenuBar>

class QActionGroup;

namespace welkin {

class MainWindow;
class PreviewPanel;
class TextPanel;

/// The menu bar and its shortcuts.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Groups of panels fill this one.
    QMenu& tools() const { return *m_tools; }
    QAction* search() const { return m_search; }
    /// It is disabled on the start page.
    QAction* forDockArea(QAction* action);
    /// Call it once the window has its panels and workspaces.
    void fill(PreviewPanel& preview);

private:
    void fillFileMenu(TextPanel& text);
    QMenu* makeEncodingMenu(TextPanel& text);
    void fillEditMenu(TextPanel& text);
    void fillViewMenu(PreviewPanel& preview);
    void fillHelpMenu();

    MainWindow& m_window;
    QMenu* m_file;
    QMenu* m_edit;
    QMenu* m_view;
    QMenu* m_tools;
    QMenu* m_help;
    QAction* m_search = nullptr;
    QActionGroup* m_dockAreaActions;
};

} // namespace welkin
