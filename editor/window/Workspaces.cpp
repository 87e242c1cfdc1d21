#include "editor/window/Workspaces.h"

#include "editor/session/Session.h"
#include "editor/widgets/Plain.h"
#include "editor/window/Dock.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMainWindow>
#include <QSettings>

namespace welkin {
namespace {

constexpr auto closedKey = "window/closedPanels";

/// The docks by name, the one to start on first.
QStringList docksFor(Workspaces::Workspace workspace, const Document& document) {
    using enum Workspaces::Workspace;
    using Type = ambient::Object::Type;
    const Project& project = document.project();
    const bool isScript = document.syntax() == Syntax::TypeScript;
    const bool hasClock = pickObject(project.objects, Type::DayClock).has_value();
    const bool hasTable = pickObject(project.objects, Type::WeatherTable).has_value();
    const bool isAmbient = isScript || hasClock || hasTable;
    const bool hasOwnSky = document.hasSky() && !isAmbient && !project.hasPresets;
    const std::array<std::pair<const char*, bool>, 15> docks{{
        {"live", workspace == Live},

        {"presets", project.hasPresets || (!project.looks.empty() && !isAmbient)},
        {"weather", workspace != Live && document.hasSky()},
        {"day", workspace != Live && (hasClock || (isScript && !hasTable))},
        {"table", workspace != Live && hasTable},
        {"report", workspace == Design && document.hasSky() && !isAmbient},
        {"change", workspace != Live && hasOwnSky},
        {"effects", workspace == Design && (isAmbient || !project.objects.empty())},
        {"village", workspace != Live && (isAmbient || document.notebook().member("village"))},
        {"find", workspace == Qa},
        {"bookmarks", workspace == Qa},
        {"text", true},
        {"problems", true},
        {"script", workspace == Live},
        {"lab", workspace == Live || (workspace == Qa && project.hasPresets)},
    }};
    QStringList names;
    for (const auto& [name, applies] : docks)
        if (applies) names << name;
    if (!project.shownPreset && names.startsWith("presets")) names.swapItemsAt(0, 1);
    return names;
}

} // namespace

Workspaces::Workspaces(QMainWindow& window, const Session& session)
    : m_window(window), m_session(session), m_choices(new QActionGroup(this)),
      m_closed(QSettings().value(closedKey).toStringList()) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 6, 0);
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
        connect(action, &QAction::triggered, this, [this, chosen = workspace] {
            m_workspace = chosen;
            apply();
            raiseForemost();
        });
    }
    for (Dock* dock : window.findChildren<Dock*>()) {
        connect(dock, &Dock::closed, this, [this, dock] { setClosed(dock->objectName(), true); });
        connect(dock->toggleViewAction(), &QAction::triggered, this,
                [this, dock](bool shown) { setClosed(dock->objectName(), !shown); });
    }
    connect(&session, &Session::changed, this, &Workspaces::followDocument);
    connect(&session, &Session::replaced, this, [this] {
        apply();
        raiseForemost();
    });
}

QList<QAction*> Workspaces::choices() const {
    return m_choices->actions();
}

void Workspaces::apply() {
    m_applied.clear();
    followDocument();
}

void Workspaces::forgetClosed() {
    m_closed.clear();
    QSettings().remove(closedKey);
    apply();
    raiseForemost();
}

void Workspaces::followDocument() {
    const QStringList wanted = docksFor(m_workspace, m_session.document());
    // Those that come first, so that no row of tabs is empty in between and loses its size.
    for (const bool applies : {true, false}) {
        for (Dock* dock : m_window.findChildren<Dock*>(Qt::FindDirectChildrenOnly)) {
            if (wanted.contains(dock->objectName()) != applies) continue;
            const auto [known, isNew] = m_applied.try_emplace(dock->objectName(), applies);
            if (std::exchange(known->second, applies) != applies || isNew)
                dock->setVisible(applies && !m_closed.contains(dock->objectName()));
        }
    }
}

void Workspaces::raiseForemost() {
    const QStringList wanted = docksFor(m_workspace, m_session.document());
    QList<QDockWidget*> covered;
    for (const QString& name : wanted) {
        Dock* dock = m_window.findChild<Dock*>(name, Qt::FindDirectChildrenOnly);
        if (!dock || dock->isHidden() || covered.contains(dock)) continue;
        dock->raise();
        covered << m_window.tabifiedDockWidgets(dock);
    }
}

void Workspaces::setClosed(const QString& dock, bool closed) {
    m_closed.removeAll(dock);
    if (closed) m_closed << dock;
    QSettings().setValue(closedKey, m_closed);
}

} // namespace welkin
