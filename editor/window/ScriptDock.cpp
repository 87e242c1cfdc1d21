#include "editor/live/LivePanel.h"
#include "editor/live/LiveSession.h"
#include "editor/script/ScriptPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

namespace welkin {

void addScriptDock(const WindowParts& parts) {
    MainWindow& window = parts.window;
    auto* panel = new ScriptPanel(*window.findChild<LiveSession*>(), window);
    auto* dock = new Dock("script", ScriptPanel::tr("Script"), panel, window, Qt::BottomDockWidgetArea);
    window.tabifyDockWidget(&parts.bottom, dock);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool inSight) {
        if (inSight) panel->build();
    });
    QObject::connect(panel, &ScriptPanel::started, panel, [panel, live = window.findChild<LivePanel*>()] {
        Dock::bringForward(live);
        // In case the two share a place.
        Dock::bringForward(panel);
    });
}

} // namespace welkin
