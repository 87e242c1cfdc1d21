#pragma once

#include "editor/shell/window/PanelInfo.h"

#include <QWidget>

#include <map>

class QActionGroup;

namespace welkin {

class Dock;
class DockArea;
class Session;

/// The switch between Design, QA and Live. Each shows those of its panels that apply to the document in front.
class Workspaces : public QWidget {
    Q_OBJECT

public:
    /// Make it once the dock area has its docks.
    Workspaces(DockArea& dockArea, const Session& session);

    QList<QAction*> choices() const;
    Workspace current() const { return m_workspace; }
    void choose(Workspace workspace);
    /// There, no workspace is marked and no panel floats about.
    void setAtStartPage(bool atStartPage);
    void keepLayout() const;
    /// Puts every panel where it first was, those that the user has closed too.
    void resetLayout();

signals:
    void chosen();

private:
    QList<Dock*> docksThatApply() const;
    /// Shows and hides every panel anew.
    void apply();
    /// Only those whose use has changed, so that a panel that the user has opened stays.
    void followDocument();
    void raiseForemost();
    void setClosed(const QString& dock, bool closed);

    DockArea& m_dockArea;
    const Session& m_session;
    Workspace m_workspace;
    QActionGroup* m_choices;
    QStringList m_closed;
    QList<Dock*> m_wanted;
    std::map<const Dock*, bool> m_applied; ///< Whether each applied when it was last shown or hidden.
    bool m_isAtStartPage = false;
};

} // namespace welkin
