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
    explicit ScriptPanel(LiveSession& live);
    ~ScriptPanel() override;

    void open(const QString& folder);
    /// Offers the edits that a studio has left in `folder`, and from now on keeps a recovery copy there.
    void startRecovery(const QString& folder);
    /// Asks about unsaved edits.
    bool mayDiscard();
    /// For when the user has discarded them.
    void dropRecoveryCopy();

signals:
    void started();
    /// Recovered edits are about to be shown.
    void recovering();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Makes the widgets, once. It waits until the panel is first seen, so that the studio starts no slower for it.
    void build();
    QLayout* makeHeader();
    QWidget* makeConsole();
    /// Again in each language, since this panel outlives the others.
    void putWords();
    void fillMenu(QMenu& menu);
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
