#include "editor/shell/window/Workspaces.h"

#include "editor/core/Session.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "preview/widgets/RepaintHold.h"

#include <QActionGroup>
#include <QBoxLayout>

namespace welkin {
namespace {

constexpr auto closedKey = "window/closedPanels";
constexpr auto workspaceKey = "window/workspace";

} // namespace

Workspaces::Workspaces(DockArea& dockArea, const Session& session)
    : m_dockArea(dockArea), m_session(session),
      m_workspace(static_cast<Workspace>(
          std::clamp(preferences::value(workspaceKey).toInt(), 0, static_cast<int>(Workspace::Live)))),
      m_choices(new QActionGroup(this)), m_closed(preferences::value(closedKey).toStringList()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    const std::array spaces{
        std::tuple(Workspace::Design, tr("Design"), tr("Edit the open file by eye.")),
        std::tuple(Workspace::Qa, tr("QA"), tr("Find a weather, and keep the Moment for a bug report.")),
        std::tuple(Workspace::Live, tr("Live"), tr("Attach to a server, or start one here."))};
    for (const auto& [workspace, name, tip] : spaces) {
        QAction* action = m_choices->addAction(name);
        action->setCheckable(true);
        action->setChecked(workspace == m_workspace);
        action->setToolTip(plainTip(tip));
        action->setShortcut(static_cast<Qt::Key>(Qt::Key_F6 + static_cast<int>(workspace)));
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setProperty("role", QStringLiteral("choice"));
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(action, &QAction::triggered, this, [this, wanted = workspace] { choose(wanted); });
    }
    for (Dock* dock : dockArea.docks()) {
        connect(dock, &Dock::closed, this, [this, dock] { setClosed(dock->objectName(), true); });
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
            setClosed(dock->objectName(), !shown);
            if (shown) dock->enter();
        });
    }
    connect(&session, &Session::changed, this, &Workspaces::followDocument);
    // Between two files of one kind, the same panels stay in front.
    connect(&session, &Session::replaced, this, [this] {
        if (docksThatApply() != m_wanted) apply();
    });
    dockArea.restoreLayout(m_workspace);
    apply();
}

QList<QAction*> Workspaces::choices() const {
    return m_choices->actions();
}

void Workspaces::choose(Workspace workspace) {
    repaintInLaterTurn(*window());
    if (workspace != m_workspace) {
        keepLayout();
        m_workspace = workspace;
        m_dockArea.restoreLayout(workspace);
    }
    preferences::setValue(workspaceKey, static_cast<int>(workspace));
    choices().at(static_cast<int>(workspace))->setChecked(true);
    apply();
    emit chosen();
}

void Workspaces::setAtStartPage(bool atStartPage) {
    if (atStartPage == m_isAtStartPage) return;
    m_isAtStartPage = atStartPage;
    choices().at(static_cast<int>(m_workspace))->setChecked(!atStartPage);
    apply();
}

void Workspaces::keepLayout() const {
    m_dockArea.keepLayout(m_workspace);
}

void Workspaces::resetLayout() {
    m_dockArea.resetLayout(m_workspace);
    m_closed.clear();
    preferences::remove(closedKey);
    apply();
}

QList<Dock*> Workspaces::docksThatApply() const {
    return m_dockArea.docksFor(Situation::of(m_workspace, m_session.current()));
}

void Workspaces::apply() {
    m_applied.clear();
    followDocument();
    raiseForemost();
}

void Workspaces::followDocument() {
    m_wanted = docksThatApply();
    // Those that come first, so that no row of tabs is empty in between and loses its size.
    for (const bool applies : {true, false}) {
        for (Dock* dock : m_dockArea.docks()) {
            const bool isUnchanged = m_applied.contains(dock) && m_applied.at(dock) == applies;
            if (m_wanted.contains(dock) != applies || isUnchanged) continue;
            m_applied[dock] = applies;
            const bool wouldFloatAlone = m_isAtStartPage && dock->isFloating();
            dock->setVisible(applies && !m_closed.contains(dock->objectName()) && !wouldFloatAlone);
        }
    }
}

void Workspaces::raiseForemost() {
    QList<QDockWidget*> covered;
    for (Dock* dock : std::as_const(m_wanted)) {
        if (dock->isHidden() || covered.contains(dock)) continue;
        dock->raise();
        covered << m_dockArea.tabifiedDockWidgets(dock);
    }
}

void Workspaces::setClosed(const QString& dock, bool closed) {
    m_closed.removeAll(dock);
    if (closed) m_closed << dock;
    preferences::setValue(closedKey, m_closed);
}

} // namespace welkin
