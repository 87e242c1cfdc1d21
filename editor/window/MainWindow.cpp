#include "editor/window/MainWindow.h"

#include "editor/files/FileDrops.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/problems/ProblemsPanel.h"
#include "editor/text/TextPanel.h"
#include "editor/weather/WeatherPanel.h"
#include "editor/window/Dock.h"
#include "editor/window/Menus.h"
#include "editor/window/WindowParts.h"
#include "editor/window/Workspaces.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QTabWidget>

namespace welkin {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr QSize roomForFrame(0, 40);

} // namespace

MainWindow::MainWindow(RenderThread& renderThread, Timeline::Clock clock)
    : m_session(FileCommands::sample()), m_timeline(m_session, std::move(clock)), m_files(m_session, this) {
    auto* preview = new PreviewPanel(m_session, m_timeline, renderThread);
    auto* weather = new WeatherPanel(m_session);
    auto* text = new TextPanel(m_session);

    setCentralWidget(preview);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* weatherDock = new Dock("weather", tr("Weather"), weather, *this, Qt::RightDockWidgetArea);
    auto* textDock = new Dock("text", tr("Text"), text, *this, Qt::BottomDockWidgetArea);
    auto* problemsDock =
        new Dock("problems", tr("Problems"), new ProblemsPanel(m_session), *this, Qt::BottomDockWidgetArea);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    resizeDocks({weatherDock, textDock, problemsDock}, {430, 640, 360}, Qt::Horizontal);
    resizeDocks({textDock}, {height() * 3 / 10}, Qt::Vertical);
    auto* drops = new FileDrops(this);
    const WindowParts parts{*this, renderThread, *preview, *weatherDock, *textDock};
    addDesignDocks(parts);
    addQaDocks(parts);
    addLiveDocks(parts);
    addScriptDock(parts);
    weatherDock->raise();
    textDock->raise();
    auto* workspaces = new Workspaces(*this, m_session);
    menuBar()->setCornerWidget(workspaces);
    Menus::build(*this, *preview, *text, *workspaces);

    connect(drops, &FileDrops::dropped, &m_files, &FileCommands::open);
    drops->watchPanels();
    connect(&m_session, &Session::pointedAt, text, [=] { Dock::bringForward(text); });
    connect(&m_session, &Session::changed, this, &MainWindow::refreshTitle);

    const QSettings settings;
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(layoutKey).toByteArray());
    workspaces->apply();
    refreshTitle();
    preview->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the session, so they have to go first.
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::refreshTitle() {
    const Document& document = m_session.document();
    QString name = document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!document.modifiedFiles().empty());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayDiscard()) return event->ignore();
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

} // namespace welkin
