#include "editor/shell/window/MainWindow.h"

#include "editor/shell/files/FileDrops.h"
#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/stage/PreviewPanel.h"
#include "editor/shell/start/StartPage.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/DocumentTabs.h"
#include "editor/shell/window/Menus.h"
#include "editor/shell/window/TopBar.h"
#include "editor/shell/window/WindowParts.h"
#include "editor/shell/window/Workspaces.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace welkin {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr QSize roomForFrame(8, 40);

} // namespace

MainWindow::MainWindow(RenderThread& renderThread, Playback::Clock clock)
    : m_session(sampleDocument(), firstSample), m_playback(m_session, std::move(clock)), m_files(m_session, this),
      m_pages(new QStackedWidget), m_startPage(new StartPage(m_files)), m_tabs(new DocumentTabs(m_session)) {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    auto* preview = new PreviewPanel(m_session, m_playback, renderThread);
    m_dockArea = new DockArea(preview, m_input);
    m_pages->addWidget(m_dockArea);
    m_pages->addWidget(m_startPage);
    setCentralWidget(m_pages);

    auto* drops = new FileDrops(this);
    connect(drops, &FileDrops::droppedPicture, this, &MainWindow::showDockArea);
    auto* menus = new Menus(*this);
    const WindowParts parts{*this, m_session, m_playback, renderThread, *m_dockArea, *preview, *drops, *menus};
    addDesignDocks(parts);
    addQaDocks(parts);
    addLiveDocks(parts);
    addScriptDock(parts);
    // The docks share out the size that the dock area has now.
    m_dockArea->resize(size());
    m_workspaces = new Workspaces(*m_dockArea, m_session);
    menus->fill(*preview);
    setMenuWidget(new TopBar(menus, m_tabs, menus->search(), m_workspaces));

    connect(drops, &FileDrops::dropped, &m_files, &FileCommands::openAll);
    drops->watchPanels();
    connectPages();
    refreshTitle();
    preview->setFocus();
}

MainWindow::~MainWindow() {
    // These refer to the session, so they have to go first.
    delete menuWidget();
    delete takeCentralWidget();
}

void MainWindow::connectPages() {
    connect(&m_session, &Session::changed, this, &MainWindow::refreshTitle);
    connect(&m_session, &Session::listChanged, this, [this] {
        if (m_session.current().isStandIn() && m_workspaces->current() != Workspace::Live) showStartPage();
    });
    connect(&m_files, &FileCommands::documentWanted, this, &MainWindow::showDockArea);
    connect(m_workspaces, &Workspaces::chosen, this, &MainWindow::showDockArea);
    connect(m_tabs, &DocumentTabs::startPageWanted, this, &MainWindow::showStartPage);
    connect(m_tabs, &DocumentTabs::documentWanted, &m_files, &FileCommands::show);
    connect(m_tabs, &DocumentTabs::closeWanted, &m_files, &FileCommands::close);
    connect(&m_files, &FileCommands::nothingToClose, this, &MainWindow::showStartPage);
    connect(m_startPage, &StartPage::liveWanted, this, [this] { m_workspaces->choose(Workspace::Live); });
    connect(m_startPage, &StartPage::manualWanted, this, [this] { ManualWindow::open(*this, manual::contents); });
}

bool MainWindow::isAtStartPage() const {
    return m_pages->currentWidget() == m_startPage;
}

void MainWindow::turnTo(bool startPage) {
    // Only Live has a use without a document.
    if (!startPage && m_workspaces->current() != Workspace::Live) m_session.keepStandIn();
    if (startPage != isAtStartPage()) {
        m_pages->setCurrentIndex(m_pages->indexOf(startPage ? static_cast<QWidget*>(m_startPage) : m_dockArea));
        // After that, since tabs that are hidden cannot be raised.
        m_workspaces->setInSight(!startPage);
        if (!m_tabs->hasFocus()) m_pages->currentWidget()->setFocus();
        m_tabs->setAtStartPage(startPage);
        emit pageTurned();
    }
    refreshTitle();
}

void MainWindow::refreshTitle() {
    const OpenDocument& open = m_session.current();
    const bool showsFile = !isAtStartPage() && !open.isStandIn();
    setWindowModified(false);
    setWindowTitle(showsFile ? open.name().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(showsFile && open.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayDiscardAll()) return event->ignore();
    QSettings().setValue(geometryKey, saveGeometry());
    m_workspaces->keepLayout();
}

} // namespace welkin
