#pragma once

#include <QWidget>

#include <memory>

class QLineEdit;
class QMenu;
class QPushButton;
class QSplitter;
class QToolButton;

namespace welkin {

namespace scripting {
class Host;
}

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
    void copyCompanion();
    bool startHost();
    void run();
    void stop();
    void sendCommand();
    void refresh();
    QStringList presetNames() const;

    LiveSession& m_live;
    std::unique_ptr<scripting::Host> m_host;
    std::unique_ptr<Recovery> m_recovery;
    std::string m_running; ///< The name under which the draft last ran.
    ScriptFiles* m_files = nullptr;
    ScriptOutput* m_output = nullptr;
    QSplitter* m_splitter = nullptr;
    QToolButton* m_resource = nullptr;
    QToolButton* m_save = nullptr;
    QToolButton* m_stop = nullptr;
    QPushButton* m_run = nullptr;
    QLineEdit* m_command = nullptr;
};

} // namespace welkin
