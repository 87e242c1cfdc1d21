#include "editor/shell/window/DockArea.h"

#include "editor/shell/window/Dock.h"
#include "editor/widgets/InputGuard.h"

#include <QApplication>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>

#include <map>

namespace welkin {
namespace {

const char* layoutKeyOf(Workspace workspace) {
    return std::array{"window/layout", "window/qaLayout", "window/liveLayout"}.at(static_cast<std::size_t>(workspace));
}

} // namespace

DockArea::DockArea(QWidget* preview, InputGuard& input) : m_input(input) {
    setWindowFlags(Qt::Widget);
    setCentralWidget(preview);
    setFocusProxy(preview);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) { followFocus(now); });
    connect(this, &DockArea::tabifiedDockWidgetActivated, this, &DockArea::followFocus);
    m_titleBarsDue.setSingleShot(true);
    connect(&m_titleBarsDue, &QTimer::timeout, this, &DockArea::refreshTitleBars);
    connect(&input, &InputGuard::dragEnding, &m_titleBarsDue, qOverload<>(&QTimer::start));
}

DockArea::~DockArea() {
    qApp->disconnect(this);
    // Before the other children, which the panels refer to.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
}

Dock* DockArea::add(const char* name, const QString& title, QWidget* panel) {
    auto* added = new Dock(name, title, panel, *this);
    // Any dock's move can make or break another's tabs.
    connect(added, &Dock::visibilityChanged, &m_titleBarsDue, qOverload<>(&QTimer::start));
    connect(added, &Dock::dockLocationChanged, &m_titleBarsDue, qOverload<>(&QTimer::start));
    return added;
}

QList<Dock*> DockArea::docks() const {
    return findChildren<Dock*>(Qt::FindDirectChildrenOnly);
}

Dock* DockArea::dock(const QString& name) const {
    return findChild<Dock*>(name, Qt::FindDirectChildrenOnly);
}

void DockArea::restoreLayout(Workspace workspace) {
    // A panel that the stored layout does not know stays where this puts it.
    resetLayout(workspace);
    restoreState(QSettings().value(layoutKeyOf(workspace)).toByteArray());
}

void DockArea::keepLayout(Workspace workspace) const {
    m_input.endDrag();
    QSettings().setValue(layoutKeyOf(workspace), saveState());
}

void DockArea::resetLayout(Workspace workspace) {
    using enum PanelPlace;
    // Qt would go on dragging an item of the old layout.
    m_input.endDrag();
    for (Dock* each : docks()) removeDockWidget(each);
    std::map<PanelPlace, Dock*> firstAt;
    for (const auto& [name, place] : firstLayoutOf(workspace)) {
        Dock* next = dock(name);
        next->setFloating(false);
        addDockWidget(place < Below ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea, next);
        if (const auto [first, isFirst] = firstAt.try_emplace(place, next); !isFirst)
            tabifyDockWidget(first->second, next);
    }
    const int tall = window()->height();
    const int percentBelow = std::array{28, 22, 34}.at(static_cast<std::size_t>(workspace));
    for (const auto& [place, first] : firstAt)
        resizeDocks({first}, {place == Below ? 640 : place == BelowRight ? 360 : 430}, Qt::Horizontal);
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
    for (const auto& [name, place] : firstLayoutOf(Workspace::Design))
        if (!dock(name)->isHidden()) stops << dock(name);
    m_current = stops.at((stops.indexOf(currentDock()) + step + stops.size()) % stops.size());
    if (m_current) return m_current->enter();
    activateWindow();
    setFocus(Qt::TabFocusReason);
}

} // namespace welkin
