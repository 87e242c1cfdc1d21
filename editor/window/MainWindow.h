#pragma once

#include "editor/files/FileCommands.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/TabOrder.h"
#include "preview/view/RenderThread.h"

#include <QMainWindow>

class QStackedWidget;

namespace welkin {

class Desk;
class DocumentTabs;
class StartPage;
class Workspaces;

/// Wires the start page, the desk and the menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The thread must outlive the window.
    explicit MainWindow(RenderThread& renderThread, Timeline::Clock clock);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Timeline& timeline() { return m_timeline; }
    FileCommands& files() { return m_files; }
    Desk& desk() { return *m_desk; }
    Workspaces& workspaces() { return *m_workspaces; }
    DocumentTabs& tabs() { return *m_tabs; }

    void showStartPage() { turnTo(true); }
    void showDesk() { turnTo(false); }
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
    Timeline m_timeline;
    FileCommands m_files;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    DocumentTabs* m_tabs;
    Desk* m_desk = nullptr;
    Workspaces* m_workspaces = nullptr;
};

} // namespace welkin
