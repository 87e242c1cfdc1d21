#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/shell/window/WindowParts.h"

namespace welkin {

void addScriptDock(const WindowParts& parts) {
    DockArea& dockArea = parts.dockArea;
    auto* panel = new ScriptPanel(*dockArea.findChild<LiveSession*>(), parts.window);
    Dock* dock = dockArea.add("script", ScriptPanel::tr("Script"), panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool inSight) {
        if (inSight) panel->build();
    });
    QObject::connect(panel, &ScriptPanel::started, panel, [panel, live = dockArea.findChild<LivePanel*>()] {
        Dock::bringForward(live);
        // In case the two share a place.
        Dock::bringForward(panel);
    });
}

} // namespace welkin
