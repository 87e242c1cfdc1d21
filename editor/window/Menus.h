#pragma once

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace welkin {

class MainWindow;
class PreviewPanel;
class TextPanel;

/// Shows the dock that holds a panel, in front of its fellow tabs.
void bringForward(QWidget* panel);

/// The menu bar and its shortcuts.
class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    static void build(MainWindow& window, PreviewPanel& preview, TextPanel& text);

private:
    static void fillFileMenu(QMenu& menu, MainWindow& window, TextPanel& text);
    static void fillEditMenu(QMenu& menu, MainWindow& window, TextPanel& text);
    static void fillViewMenu(QMenu& menu, MainWindow& window, PreviewPanel& preview);
};

} // namespace welkin
