#include "editor/shell/window/MainWindow.h"

#include "editor/core/GroundLoading.h"
#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/panels/qa/moments/MomentCommands.h"
#include "editor/shell/files/FileDrops.h"
#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/start/StartPage.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/DocumentTabs.h"
#include "editor/shell/window/Menus.h"
#include "editor/shell/window/Services.h"
#include "editor/shell/window/TopBar.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Preferences.h"
#include "preview/widgets/RepaintHold.h"
#include "translations/Language.h"

#include <QCloseEvent>
#include <QScreen>
#include <QShortcut>
#include <QStackedWidget>

namespace welkin {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr QSize roomForFrame(8, 40);

} // namespace

MainWindow::MainWindow(RenderThread& renderThread, Playback::Clock clock)
    : m_renderThread(renderThread), m_session(sampleDocument(), firstSample), m_playback(m_session, std::move(clock)),
      m_ground(std::make_unique<GroundLoading>(m_session, ground::usualCacheFolder())), m_files(m_session, this),
      m_live(std::make_unique<LiveSession>(m_session, m_playback, this)) {
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - roomForFrame));
    restoreGeometry(preferences::value(geometryKey).toByteArray());
    makeWidgets(nullptr);
    connectPages();
    connectFiles();
    connectGround();
    refreshTitle();
}

MainWindow::~MainWindow() = default;

void MainWindow::makeWidgets(ScriptPanel* script) {
    m_preview = new PreviewArea(m_session, m_playback, m_renderThread);
    m_moments = std::make_unique<MomentCommands>(m_session, m_playback, *m_preview, m_renderThread, this);
    m_pages = std::make_unique<QStackedWidget>();
    m_startPage = new StartPage(m_files);
    m_tabs = new DocumentTabs(m_session);
    m_dockArea = new DockArea(m_preview, m_input);
    m_pages->addWidget(m_dockArea);
    m_pages->addWidget(m_startPage);
    setCentralWidget(m_pages.get());

    const Services services{m_session, m_playback, *m_ground, m_renderThread, m_files, *m_live, *m_preview, *m_moments};
    m_panels = addPanels(*m_dockArea, services, script);
    connectPanels(m_panels, services);
    connect(m_dockArea, &DockArea::layingOut, m_preview,
            [this](Workspace workspace) { m_preview->setPictureOnly(workspace == Workspace::Live); });
    // The docks share out the size that the dock area has now.
    m_dockArea->resize(size());
    m_workspaces = new Workspaces(*m_dockArea, m_session);
    auto* menus = new Menus(*this, services, m_panels);
    m_topBar = std::make_unique<TopBar>(menus, m_tabs, menus->search(), m_workspaces);
    setMenuWidget(m_topBar.get());
    connectWidgets();
    m_preview->setFocus();
}

void MainWindow::resume(const QString& recoveryFolder, const QStringList& paths) {
    // First, so that a file that has unsaved work opens with it.
    m_files.startRecovery(recoveryFolder);
    m_rememberedTabs.reopen();
    m_files.openAll(paths);
}

void MainWindow::changeLanguage(const QString& code) {
    language::choose(code);
    // Later, since the menu that asks for it goes too.
    QMetaObject::invokeMethod(
        this, [this] { m_session.whenThawed(this, [this] { remakeWidgets(); }); }, Qt::QueuedConnection);
}

void MainWindow::remakeWidgets() {
    m_input.endDrag();
    finishTyping();
    if (m_playback.isPlaying()) m_playback.pause();
    m_workspaces->keepLayout();
    const bool wasAtStartPage = isAtStartPage();
    const bool showedVillage = m_preview->showsVillage();
    const std::optional<Recalled> recalled =
        m_playback.recalled() ? std::optional(*m_playback.recalled()) : std::nullopt;
    const std::vector<DocumentId> tabOrder = m_tabs->order();
    QStringList inFront;
    for (const Dock* dock : m_dockArea->docks())
        if (isShowing(*dock)) inFront << dock->objectName();

    m_pages->hide();
    // It holds a resource's edits, and runs that resource.
    m_panels.script->setParent(this);
    m_topBar.reset();
    m_pages.reset();
    makeWidgets(m_panels.script);
    m_pages->show();
    m_topBar->show();

    m_tabs->arrange(tabOrder);
    m_preview->showVillage(showedVillage);
    if (recalled) m_playback.recall(recalled);
    for (const QString& name : std::as_const(inFront)) Dock::bringForward(m_dockArea->dock(name)->widget());
    if (wasAtStartPage) showStartPage();
    if (!m_live->link()) return;
    // The new panels have heard nothing of the server yet.
    for (const auto announce :
         {&LiveSession::linkChanged, &LiveSession::catalogueChanged, &LiveSession::planChanged, &LiveSession::changed})
        std::invoke(announce, *m_live);
}

void MainWindow::connectWidgets() {
    connect(m_workspaces, &Workspaces::chosen, this, &MainWindow::showDockArea);
    connect(m_tabs, &DocumentTabs::startPageWanted, this, &MainWindow::showStartPage);
    connect(m_tabs, &DocumentTabs::documentWanted, &m_files, &FileCommands::show);
    connect(m_tabs, &DocumentTabs::closeWanted, &m_files, &FileCommands::close);
    connect(m_startPage, &StartPage::liveWanted, this, [this] { m_workspaces->choose(Workspace::Live); });
    connect(m_startPage, &StartPage::manualWanted, this, [this] { ManualWindow::open(*this, manual::contents); });
    connect(m_moments.get(), &MomentCommands::recalling, this, &MainWindow::showDockArea);
    // On the start page there is nothing else to paste into.
    new QShortcut(QKeySequence::Paste, m_startPage, m_moments.get(), &MomentCommands::paste);
    connect(&m_files, &FileCommands::pictureWanted, m_moments.get(), &MomentCommands::openPicture);
    m_preview->showProgressOf(*m_ground);
    const auto noteTabs = [this] { m_rememberedTabs.note(); };
    connect(m_tabs, &DocumentTabs::tabMoved, m_tabs, noteTabs);
    for (const auto signal : {&Session::changed, &Session::listChanged}) connect(&m_session, signal, m_tabs, noteTabs);
}

void MainWindow::connectPages() {
    connect(&m_session, &Session::changed, this, &MainWindow::refreshTitle);
    connect(&m_session, &Session::textChanged, this, [this] { repaintInLaterTurn(*this); });
    connect(&m_session, &Session::changed, this, [this] {
        repaintInLaterTurn(*this);
        setCursor(m_session.isReading() ? Qt::BusyCursor : Qt::ArrowCursor);
    });
    connect(&m_session, &Session::listChanged, this, [this] {
        if (m_session.current().isStandIn() && m_workspaces->current() != Workspace::Live) showStartPage();
    });
    connect(&m_files, &FileCommands::documentWanted, this, [this] {
        // Live is left over from the last time, and has no panel for this file.
        const Situation situation = Situation::of(m_workspaces->current(), m_session.current());
        if (isAtStartPage() && situation.live && !m_live->link() && situation.file && !situation.presets)
            m_workspaces->choose(Workspace::Design);
        showDockArea();
    });
    connect(&m_files, &FileCommands::nothingToClose, this, &MainWindow::showStartPage);
}

void MainWindow::connectFiles() {
    auto* drops = new FileDrops(this);
    connect(drops, &FileDrops::dropped, &m_files, &FileCommands::openAll);
    connect(drops, &FileDrops::droppedPicture, this, [this](const QString& path) {
        showDockArea();
        m_panels.village->offer(path);
    });
}

void MainWindow::connectGround() {
    m_playback.setGround(m_ground->ground());
    connect(m_ground.get(), &GroundLoading::changed, this, [this] { m_playback.setGround(m_ground->ground()); });
    connect(m_ground.get(), &GroundLoading::progressed, this, [this] {
        if (m_playback.shownGround()) m_ground->setFocus(m_playback.moment().camera.position);
    });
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
        m_workspaces->setAtStartPage(startPage);
        if (!m_tabs->hasFocus()) m_pages->currentWidget()->setFocus();
        m_tabs->setAtStartPage(startPage);
        emit pageTurned();
    }
    refreshTitle();
}

void MainWindow::refreshTitle() {
    const OpenDocument& open = m_session.current();
    const bool showsFile = !isAtStartPage() && !open.isStandIn();
    const QString title = showsFile ? open.name().replace("[*]", "[*][*]") + "[*]" : QString();
    if (title != windowTitle()) {
        // Qt complains of a modified window whose title has no place for the mark.
        setWindowModified(false);
        setWindowTitle(title);
    }
    setWindowModified(showsFile && open.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_panels.script->mayDiscard() || !m_files.mayDiscardAll()) {
        event->ignore();
        return;
    }
    m_panels.script->dropRecoveryCopy();
    preferences::setValue(geometryKey, saveGeometry());
    m_workspaces->keepLayout();
    // At a logoff, the system may end the process before the application does.
    preferences::flush();
}

} // namespace welkin
