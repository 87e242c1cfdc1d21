#pragma once

#include "editor/files/FileCommands.h"
#include "editor/session/Session.h"
#include "editor/session/Timeline.h"
#include "preview/view/RenderThread.h"

#include <QMainWindow>

namespace welkin {

/// Wires the panels together, and remembers where they were.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The thread must outlive the window.
    explicit MainWindow(RenderThread& renderThread, Timeline::Clock clock);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Timeline& timeline() { return m_timeline; }
    FileCommands& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void refreshTitle();

    Session m_session;
    Timeline m_timeline;
    FileCommands m_files;
};

} // namespace welkin
