#pragma once

#include <QCoreApplication>

class QMenu;

namespace welkin {

class MainWindow;
class PreviewPanel;
class TextPanel;
class Workspaces;

/// The menu bar and its shortcuts.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void build(MainWindow& window, PreviewPanel& preview, TextPanel& text, Workspaces& workspaces);

private:
    static void fillFileMenu(QMenu& menu, MainWindow& window, TextPanel& text);
    static void fillEditMenu(QMenu& menu, MainWindow& window, TextPanel& text);
    static void fillViewMenu(QMenu& menu, MainWindow& window, PreviewPanel& preview, Workspaces& workspaces);
};

} // namespace welkin
