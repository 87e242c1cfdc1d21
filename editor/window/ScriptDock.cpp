#include "editor/live/LivePanel.h"
#include "editor/live/LiveSession.h"
#include "editor/script/ScriptPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/MainWindow.h"
#include "editor/window/WindowParts.h"

#include <QLayout>

namespace welkin {
namespace {

/// Code and its output need more room than the other tabs. The dock gives it back, unless the user has resized it.
class RoomLoan {
public:
    RoomLoan(MainWindow& window, Dock& dock) : m_window(window), m_dock(dock) {}

    void operator()(bool inSight) {
        if (m_dock.isFloating() || m_window.dockWidgetArea(&m_dock) != Qt::BottomDockWidgetArea) return;
        if (inSight && !m_before) {
            m_before = m_dock.size();
            resize(m_dock.size().expandedTo({m_window.width() * 6 / 10, m_window.height() * 4 / 10}));
            m_lent = m_dock.size();
        } else if (!inSight && m_before) {
            if (m_dock.size() == m_lent) resize(*m_before);
            m_before.reset();
        }
    }

private:
    void resize(QSize size) {
        m_window.resizeDocks({&m_dock}, {size.width()}, Qt::Horizontal);
        m_window.resizeDocks({&m_dock}, {size.height()}, Qt::Vertical);
        m_window.layout()->activate();
    }

    MainWindow& m_window;
    Dock& m_dock;
    std::optional<QSize> m_before;
    QSize m_lent;
};

} // namespace

void addScriptDock(const WindowParts& parts) {
    MainWindow& window = parts.window;
    auto* panel = new ScriptPanel(*window.findChild<LiveSession*>(), window);
    auto* dock = new Dock("script", ScriptPanel::tr("Script"), panel, window, Qt::BottomDockWidgetArea);
    window.tabifyDockWidget(&parts.bottom, dock);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool inSight) {
        if (inSight) panel->build();
    });
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, RoomLoan(window, *dock), Qt::QueuedConnection);
    QObject::connect(panel, &ScriptPanel::started, panel, [panel, live = window.findChild<LivePanel*>()] {
        Dock::bringForward(live);
        // In case the two share a place.
        Dock::bringForward(panel);
    });
}

} // namespace welkin
