#include "editor/shell/window/DockArea.h"

#include "editor/shell/window/Dock.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/Preferences.h"

#include <QApplication>
#include <QTabBar>
#include <QTabWidget>

#include <cassert>
#include <map>

namespace welkin {
namespace {

const char* layoutKeyOf(Workspace workspace) {
    return std::array{"window/layout", "window/qaLayout", "window/liveLayout"}.at(static_cast<std::size_t>(workspace));
}

/// 0.1.0 stored version 0, which knows nothing of an admin's panels.
constexpr int layoutVersion = 1;

PanelPlace firstPlaceOf(const PanelInfo& panel, Workspace workspace) {
    using enum PanelPlace;
    // Only someone who edits needs the text and its problems in sight together.
    if (panel.place == BelowRight && workspace != Workspace::Design) return Below;
    if (workspace == Workspace::Live) return panel.place == BesideAbove ? Beside : panel.place;
    return panel.place == Opposite ? Below : panel.place;
}

Qt::DockWidgetArea firstAreaOf(PanelPlace place, Workspace workspace) {
    if (place == PanelPlace::Opposite) return Qt::RightDockWidgetArea;
    const bool isBeside = place < PanelPlace::Below;
    if (workspace == Workspace::Live) return isBeside ? Qt::LeftDockWidgetArea : Qt::TopDockWidgetArea;
    return isBeside ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea;
}

int firstWidthOf(PanelPlace place, Workspace workspace, int windowWidth) {
    switch (place) {
    case PanelPlace::Below: return 640;
    case PanelPlace::BelowRight: return 360;
    case PanelPlace::Opposite: return windowWidth * 40 / 100;
    case PanelPlace::BesideAbove:
    case PanelPlace::Beside: break;
    }
    return workspace == Workspace::Live ? 400 : 430;
}

} // namespace

DockArea::DockArea(QWidget* preview, InputGuard& input) : m_input(input) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(preview);
    setFocusProxy(preview);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    connect(qApp, &QApplication::focusChanged, &m_focusListener,
            [this](QWidget*, const QWidget* now) { followFocus(now); });
    connect(this, &DockArea::tabifiedDockWidgetActivated, this, &DockArea::followFocus);
    m_titleBarsDue.setSingleShot(true);
    connect(&m_titleBarsDue, &QTimer::timeout, this, &DockArea::refreshTitleBars);
    connect(&input, &InputGuard::dragEnding, &m_titleBarsDue, qOverload<>(&QTimer::start));
}

DockArea::~DockArea() = default;

void DockArea::addDock(PanelInfo info, QWidget* panel) {
    assert(info.applies && !dock(info.name));
    const Dock* added = m_docks.emplace_back(std::make_unique<Dock>(std::move(info), panel, *this)).get();
    // Any dock's move can make or break another's tabs.
    connect(added, &Dock::visibilityChanged, &m_titleBarsDue, qOverload<>(&QTimer::start));
    connect(added, &Dock::dockLocationChanged, &m_titleBarsDue, qOverload<>(&QTimer::start));
}

QList<Dock*> DockArea::docks() const {
    QList<Dock*> all;
    for (const auto& each : m_docks) all << each.get();
    return all;
}

QList<Dock*> DockArea::docksFor(const Situation& situation) const {
    QList<Dock*> inFront;
    QList<Dock*> behind;
    for (const auto& each : m_docks) {
        const PanelInfo& panel = each->info();
        if (!panel.applies(situation)) continue;
        if (panel.startsBehind && panel.startsBehind(situation))
            behind << each.get();
        else
            inFront << each.get();
    }
    return inFront + behind;
}

Dock* DockArea::dock(const QString& name) const {
    const auto found = std::ranges::find_if(m_docks, [&](const auto& each) { return each->info().name == name; });
    return found == m_docks.end() ? nullptr : found->get();
}

void DockArea::restoreLayout(Workspace workspace) {
    // A panel that the stored layout does not know stays where this puts it.
    resetLayout(workspace);
    const QByteArray stored = preferences::value(layoutKeyOf(workspace)).toByteArray();
    if (restoreState(stored, layoutVersion)) return;
    if (restoreState(stored) && workspace == Workspace::Live) gatherAdminPanels();
}

/// In their own places, they would leave no room between the others.
void DockArea::gatherAdminPanels() {
    Dock* host = dock("script")->isFloating() ? nullptr : dock("script");
    for (Dock* each : docks()) {
        if (each->info().place != PanelPlace::Opposite && each->info().name != u"plan") continue;
        removeDockWidget(each);
        addDockWidget(Qt::BottomDockWidgetArea, each);
        if (host)
            tabifyDockWidget(host, each);
        else
            host = each;
    }
}

void DockArea::keepLayout(Workspace workspace) const {
    m_input.endDrag();
    preferences::setValue(layoutKeyOf(workspace), saveState(layoutVersion));
}

void DockArea::resetLayout(Workspace workspace) {
    using enum PanelPlace;
    // Qt would go on dragging an item of the old layout.
    m_input.endDrag();
    for (Dock* each : docks()) removeDockWidget(each);
    emit layingOut(workspace);
    const bool isLive = workspace == Workspace::Live;
    setCorner(Qt::TopLeftCorner, isLive ? Qt::LeftDockWidgetArea : Qt::TopDockWidgetArea);
    std::map<PanelPlace, Dock*> firstAt;
    for (Dock* next : docks()) {
        const PanelPlace place = firstPlaceOf(next->info(), workspace);
        next->setFloating(false);
        addDockWidget(firstAreaOf(place, workspace), next);
        if (firstAt.contains(place))
            tabifyDockWidget(firstAt[place], next);
        else
            firstAt[place] = next;
    }
    const int tall = window()->height();
    const int percentBelow = std::array{28, 22, 55}.at(static_cast<std::size_t>(workspace));
    for (const auto& [place, first] : firstAt)
        resizeDocks({first}, {firstWidthOf(place, workspace, window()->width())}, Qt::Horizontal);
    if (isLive)
        resizeDocks({firstAt[Below]}, {tall * percentBelow / 100}, Qt::Vertical);
    else
        resizeDocks({firstAt[BesideAbove], firstAt[Beside], firstAt[Below]},
                    {tall * 55 / 100, tall * 45 / 100 - 40, tall * percentBelow / 100}, Qt::Vertical);
}

Dock* DockArea::currentDock() const {
    return m_current && !m_current->isHidden() ? m_current.data() : nullptr;
}

void DockArea::followFocus(const QWidget* focused) {
    if (centralWidget() && centralWidget()->isAncestorOf(focused)) m_current.clear();
    for (Dock* each : docks())
        if (each->isAncestorOf(focused)) m_current = each;
}

void DockArea::refreshTitleBars() {
    if (m_input.isDragging()) return;
    const auto isOpen = [](const QDockWidget* other) { return !other->isHidden() && !other->isFloating(); };
    for (Dock* each : docks())
        each->setTabbed(!each->isFloating() && std::ranges::any_of(tabifiedDockWidgets(each), isOpen));
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        tabs->setAccessibleName(Dock::tr("Panels"));
}

void DockArea::moveFocus(int step) {
    QList<Dock*> stops{nullptr};
    for (Dock* each : docks())
        if (!each->isHidden()) stops << each;
    m_current = stops.at((stops.indexOf(currentDock()) + step + stops.size()) % stops.size());
    if (m_current) {
        m_current->enter();
    } else {
        activateWindow();
        setFocus(Qt::TabFocusReason);
    }
}

} // namespace welkin
