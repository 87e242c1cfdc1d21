#pragma once

#include "model/checks/Diagnostic.h"

#include <QWidget>

namespace welkin {

class RenderThread;
class Session;
class SkyView;
class TimeBar;
class Timeline;
class Toast;

/// The picture, with the camera's bookmarks above it and the time below.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel(Session& session, Timeline& timeline, RenderThread& renderThread);

    /// What can be done with the view, for a menu.
    const QList<QAction*>& viewActions() const { return m_viewActions; }
    void say(const QString& message, Severity severity = Severity::Note);

private:
    QWidget* makeViewBar();

    Timeline& m_timeline;
    QList<QAction*> m_viewActions;
    SkyView* m_view;
    TimeBar* m_timeBar;
    Toast* m_toast = nullptr;
};

} // namespace welkin
