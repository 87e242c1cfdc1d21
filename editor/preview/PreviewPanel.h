#pragma once

#include "model/checks/Diagnostic.h"

#include <QWidget>

namespace welkin {

class PixelView;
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
    PixelView& village() const { return *m_village; }
    void say(const QString& message, Severity severity = Severity::Note);

private:
    QWidget* makeViewBar();
    void feedView();

    Timeline& m_timeline;
    QList<QAction*> m_viewActions;
    SkyView* m_view;
    PixelView* m_village;
    QAction* m_showVillage = nullptr;
    TimeBar* m_timeBar;
    Toast* m_toast = nullptr;
};

} // namespace welkin
