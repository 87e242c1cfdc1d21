#include "editor/lab/LabPanel.h"
#include "editor/live/LivePanel.h"
#include "editor/live/LiveSession.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/window/Desk.h"
#include "editor/window/Dock.h"
#include "editor/window/WindowParts.h"

namespace welkin {

void addLiveDocks(const WindowParts& parts) {
    auto* live = new LiveSession(parts.session, parts.timeline, &parts.desk);
    parts.desk.add("live", LivePanel::tr("Live"), new LivePanel(*live, parts.timeline, parts.renderThread));
    auto* lab = new LabPanel(*live, parts.session);
    Dock* labDock = parts.desk.add("lab", LabPanel::tr("Lab"), lab);
    QObject::connect(labDock, &QDockWidget::visibilityChanged, lab, &LabPanel::setInSight);
    QObject::connect(live, &LiveSession::failed, &parts.preview,
                     [&preview = parts.preview](const QString& why) { preview.say(why, Severity::Error); });
}

} // namespace welkin
