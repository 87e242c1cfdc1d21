#include "editor/live/LivePanel.h"
#include "editor/live/LiveSession.h"
#include "editor/script/ScriptPanel.h"
#include "editor/window/Desk.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

namespace welkin {

void addScriptDock(const WindowParts& parts) {
    Desk& desk = parts.desk;
    auto* panel = new ScriptPanel(*desk.findChild<LiveSession*>(), parts.window);
    Dock* dock = desk.add("script", ScriptPanel::tr("Script"), panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool inSight) {
        if (inSight) panel->build();
    });
    QObject::connect(panel, &ScriptPanel::started, panel, [panel, live = desk.findChild<LivePanel*>()] {
        Dock::bringForward(live);
        // In case the two share a place.
        Dock::bringForward(panel);
    });
}

} // namespace welkin
