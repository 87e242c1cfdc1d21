#pragma once

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/shell/files/FileCommands.h"
#include "editor/shell/window/Panels.h"
#include "editor/shell/window/RememberedTabs.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/TabOrder.h"
#include "preview/view/RenderThread.h"

#include <QMainWindow>

class QStackedWidget;

namespace welkin {

class DockArea;
class DocumentTabs;
class GroundLoading;
class LiveSession;
class MomentCommands;
class PreviewArea;
class StartPage;
class TopBar;
class Workspaces;

/// Owns the services, and wires the start page, the panels and the menus to them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The thread must outlive the window.
    explicit MainWindow(RenderThread& renderThread, Playback::Clock clock);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_playback; }
    GroundLoading& groundLoading() { return *m_ground; }
    FileCommands& files() { return m_files; }
    DockArea& dockArea() { return *m_dockArea; }
    Workspaces& workspaces() { return *m_workspaces; }
    DocumentTabs& tabs() { return *m_tabs; }

    void showStartPage() { turnTo(true); }
    void showDockArea() { turnTo(false); }
    bool isAtStartPage() const;

    /// Brings back unsaved work from that folder and the tabs of the last time, and opens `paths` in front of them.
    void resume(const QString& recoveryFolder, const QStringList& paths);
    /// The services stay as they are, and with them the documents, the time, the camera and the server.
    void changeLanguage(const QString& code);

signals:
    void pageTurned();

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(*this, next); }
    void closeEvent(QCloseEvent* event) override;

private:
    /// Makes all that has words on it. `script` may be null.
    void makeWidgets(ScriptPanel* script);
    void remakeWidgets();
    void connectWidgets();
    void connectPages();
    void connectFiles();
    void connectGround();
    void turnTo(bool startPage);
    void refreshTitle();

    // Each member refers only to those above it, so they go in a safe order. The widgets are held here rather than
    // left to Qt, which would delete them after the services.
    RenderThread& m_renderThread;
    RememberedTabs m_rememberedTabs{*this};
    InputGuard m_input;
    Session m_session;
    Playback m_playback;
    std::unique_ptr<GroundLoading> m_ground;
    FileCommands m_files;
    std::unique_ptr<LiveSession> m_live;
    PreviewArea* m_preview = nullptr;
    std::unique_ptr<MomentCommands> m_moments;
    std::unique_ptr<QStackedWidget> m_pages;
    std::unique_ptr<TopBar> m_topBar;

    // Parts of those two widgets.
    StartPage* m_startPage = nullptr;
    DocumentTabs* m_tabs = nullptr;
    DockArea* m_dockArea = nullptr;
    Panels m_panels;
    Workspaces* m_workspaces = nullptr;
};

} // namespace welkin
