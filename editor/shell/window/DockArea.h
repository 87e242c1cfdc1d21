#pragma once

#include "editor/shell/window/PanelTable.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>

namespace welkin {

class Dock;
class InputGuard;

/// The picture with the docks around it. It remembers where they were in each workspace, and which one the user is at.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    DockArea(QWidget* preview, InputGuard& input);
    ~DockArea() override;

    /// `name` is that of its row in PanelTable.cpp.
    Dock* add(const char* name, const QString& title, QWidget* panel);
    QList<Dock*> docks() const;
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

private:
    void followFocus(const QWidget* focused);
    void refreshTitleBars();

    InputGuard& m_input;
    QTimer m_titleBarsDue;
    QPointer<Dock> m_current;
};

} // namespace welkin
