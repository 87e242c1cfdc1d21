#include "editor/lab/LabPanel.h"
#include "editor/live/LivePanel.h"
#include "editor/live/LiveSession.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

namespace welkin {

void addLiveDocks(const WindowParts& parts) {
    MainWindow& window = parts.window;
    auto* live = new LiveSession(window.session(), window.timeline(), &window);
    auto* panel = new LivePanel(*live, window.session(), window.timeline(), parts.renderThread);
    window.tabifyDockWidget(&parts.side,
                            new Dock("live", LivePanel::tr("Live"), panel, window, Qt::RightDockWidgetArea));
    auto* lab = new LabPanel(*live, window.session());
    auto* labDock = new Dock("lab", LabPanel::tr("Lab"), lab, window, Qt::BottomDockWidgetArea);
    window.tabifyDockWidget(&parts.bottom, labDock);
    QObject::connect(labDock, &QDockWidget::visibilityChanged, lab, &LabPanel::setInSight);
    QObject::connect(live, &LiveSession::failed, &parts.preview,
                     [&preview = parts.preview](const QString& why) { preview.say(why, Severity::Error); });
}

} // namespace welkin
