#pragma once

#include "editor/panels/qa/compare/Comparison.h"

#include <QWidget>

namespace welkin {

class CameraCommands;
class CompareBar;
class GroundLoading;
class Pane;
class PixelView;
class RenderThread;
class PaneLayout;
class TimeBar;
class ViewBar;

/// The picture, with the camera's bookmarks above it and the timeline below.
class PreviewArea : public QWidget {
    Q_OBJECT

public:
    PreviewArea(Session& session, Playback& playback, RenderThread& renderThread);

    /// What can be done with the view, for a menu.
    const QList<QAction*>& viewActions() const { return m_viewActions; }
    PixelView& village() const;
    void showVillage(bool village);
    bool showsVillage() const;
    void showProgressOf(GroundLoading& loading);
    void showRate(int rate);
    /// Without the bar above it and the timeline, which are about the open file.
    void setPictureOnly(bool pictureOnly);
    /// The picture that is shown. Of two, the right one.
    Shot shot() const;
    /// The loop, or else what the timeline shows.
    TimeRange markedRange() const;
    bool isInTimeline(const QWidget* widget) const;
    void say(const QString& message, Severity severity = Severity::Note);

private:
    void fillViewBar();
    void addPreviewChoices();
    void turnToDocument();
    void offerWhatApplies();
    void feedViews();
    void feedOtherVillage();
    void showSource();
    bool compares() const;

    const Session& m_session;
    Playback& m_playback;
    Comparison m_comparison;
    QList<QAction*> m_viewActions;
    PaneLayout* m_pictureArea;
    CompareBar* m_compareBar;
    QAction* m_showVillage = nullptr;
    QAction* m_markers = nullptr;
    QAction* m_asGame = nullptr;
    QAction* m_compare = nullptr;
    ViewBar* m_viewBar = nullptr;
    CameraCommands* m_cameras = nullptr;
    TimeBar* m_timeBar;
};

} // namespace welkin
