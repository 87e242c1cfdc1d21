#pragma once

#include "editor/panels/open77/resources/ScriptRunner.h"

#include <QWidget>

#include <memory>

class QMenu;
class QPushButton;
class QSplitter;
class QToolButton;

namespace welkin {

class ConsoleLine;
class Recovery;
class ResourceDraft;
class LiveSession;
class ScriptFiles;
class ScriptOutput;

/// Edits a resource, and runs it on the embedded server when the user says so.
class ScriptPanel : public QWidget {
    Q_OBJECT

public:
    /// Closing `window` asks about unsaved edits.
    ScriptPanel(LiveSession& live, QWidget& window);
    ~ScriptPanel() override;

    /// Makes the widgets, once. It waits until the panel is first seen, so that the studio starts no slower for it.
    void build();
    void open(const QString& folder);

signals:
    void started();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    QLayout* makeHeader();
    QWidget* makeConsole();
    void fillMenu(QMenu& menu);
    void keepWorkIn(const QString& folder);
    /// False if the user would rather keep the one that is open.
    bool take(ResourceDraft draft);
    void copyCompanionResource();
    void print(ScriptRunner::Voice voice, const QString& text, bool isTrouble);
    /// The studio holds one connection, and Run needs it.
    bool mayLeaveServer();
    void run();
    void stop();
    void refresh();

    LiveSession& m_live;
    ScriptRunner m_runner;
    std::unique_ptr<Recovery> m_recovery;
    QString m_remembered; ///< The folder that the settings hold.
    ScriptFiles* m_files = nullptr;
    ScriptOutput* m_output = nullptr;
    QSplitter* m_splitter = nullptr;
    QToolButton* m_resource = nullptr;
    QToolButton* m_save = nullptr;
    QToolButton* m_stop = nullptr;
    QPushButton* m_run = nullptr;
    ConsoleLine* m_command = nullptr;
};

} // namespace welkin
