#pragma once

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/shell/files/FileCommands.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/TabOrder.h"
#include "preview/view/RenderThread.h"

#include <QMainWindow>

class QStackedWidget;

namespace welkin {

class DockArea;
class DocumentTabs;
class StartPage;
class Workspaces;

/// Wires the start page, the dock area and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The thread must outlive the window.
    explicit MainWindow(RenderThread& renderThread, Playback::Clock clock);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Playback& playback() { return m_playback; }
    FileCommands& files() { return m_files; }
    DockArea& dockArea() { return *m_dockArea; }
    Workspaces& workspaces() { return *m_workspaces; }
    DocumentTabs& tabs() { return *m_tabs; }

    void showStartPage() { turnTo(true); }
    void showDockArea() { turnTo(false); }
    bool isAtStartPage() const;

signals:
    void pageTurned();
    /// It has closed, to be made anew in another language.
    void reopenWanted();

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(*this, next); }
    void closeEvent(QCloseEvent* event) override;

private:
    void connectPages();
    void turnTo(bool startPage);
    void refreshTitle();

    InputGuard m_input;
    Session m_session;
    Playback m_playback;
    FileCommands m_files;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    DocumentTabs* m_tabs;
    DockArea* m_dockArea = nullptr;
    Workspaces* m_workspaces = nullptr;
};

} // namespace welkin
