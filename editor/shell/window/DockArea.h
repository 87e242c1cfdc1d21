#pragma once

#include "editor/shell/window/PanelInfo.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>

#include <memory>
#include <vector>

namespace welkin {

class Dock;
class InputGuard;

/// The picture with the docks around it. It remembers where they were in each workspace, and which one the user is at.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    DockArea(QWidget* preview, InputGuard& input);
    ~DockArea() override;

    /// Takes the panel over, and hands it back for wiring.
    template <typename Panel>
    Panel* add(const PanelInfo& info, Panel* panel) {
        addDock(info, panel);
        return panel;
    }
    /// In the order in which they were added.
    QList<Dock*> docks() const;
    /// Those that apply, the ones to start on first.
    QList<Dock*> docksFor(const Situation& situation) const;
    /// Null if there is none.
    Dock* dock(const QString& name) const;

    /// As the user left that workspace. Which docks are shown is for the caller to set afterwards.
    void restoreLayout(Workspace workspace);
    void keepLayout(Workspace workspace) const;
    void resetLayout(Workspace workspace);

    /// The one that last had the focus or was picked by its tab. Null if that was the picture.
    Dock* currentDock() const;
    /// To the next or the previous of the picture and the open panels.
    void moveFocus(int step);

signals:
    /// The panels have left their places, and are about to take those of that workspace.
    void layingOut(welkin::Workspace workspace);

private:
    void addDock(PanelInfo info, QWidget* panel);
    void gatherAdminPanels();
    void followFocus(const QWidget* focused);
    void refreshTitleBars();

    InputGuard& m_input;
    QTimer m_titleBarsDue;
    QPointer<Dock> m_current;
    /// As members they go before the picture, which is a child.
    std::vector<std::unique_ptr<Dock>> m_docks;
    /// The focus moves as the docks go. This goes before them, and takes its connections along.
    QObject m_focusListener;
};

} // namespace welkin
