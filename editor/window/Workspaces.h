#pragma once

#include <QStringList>
#include <QWidget>

#include <map>

class QActionGroup;
class QMainWindow;

namespace welkin {

class Session;

/// The switch between Design, QA and Live. Each shows those of its panels that apply to the open file.
class Workspaces : public QWidget {
    Q_OBJECT

public:
    enum class Workspace { Design, Qa, Live };

    /// Make it once the window has its docks.
    Workspaces(QMainWindow& window, const Session& session);

    QList<QAction*> choices() const;
    /// Shows and hides every panel anew, after a layout has been restored.
    void apply();
    /// Brings back the panels that the user has closed.
    void forgetClosed();

private:
    void followDocument();
    void raiseForemost();
    void setClosed(const QString& dock, bool closed);

    QMainWindow& m_window;
    const Session& m_session;
    QActionGroup* m_choices;
    Workspace m_workspace = Workspace::Design;
    QStringList m_closed;
    std::map<QString, bool> m_applied; ///< A panel that the user has opened stays until this changes.
};

} // namespace welkin
