#include "editor/panels/open77/lab/LabPanel.h"
#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/shell/stage/PreviewPanel.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/WindowParts.h"

namespace welkin {

void addLiveDocks(const WindowParts& parts) {
    auto* live = new LiveSession(parts.session, parts.playback, &parts.dockArea);
    parts.dockArea.add("live", LivePanel::tr("Live"), new LivePanel(*live, parts.playback, parts.renderThread));
    auto* lab = new LabPanel(*live, parts.session);
    Dock* labDock = parts.dockArea.add("lab", LabPanel::tr("Lab"), lab);
    QObject::connect(labDock, &QDockWidget::visibilityChanged, lab, &LabPanel::setInSight);
    QObject::connect(live, &LiveSession::failed, &parts.preview,
                     [&preview = parts.preview](const QString& why) { preview.say(why, Severity::Error); });
}

} // namespace welkin
