#pragma once

#include "editor/panels/realday/RealDayDraft.h"
#include "editor/widgets/DragWidget.h"

namespace welkin {

class Playback;

/// The day's weather along time, with a mark for each report. The scenery's start can be dragged along it.
class RealDayLanes : public DragWidget {
    Q_OBJECT

public:
    RealDayLanes(RealDayDraft& draft, const Playback& playback);

    void showChosen(int row);
    /// Where the scenery's start is drawn.
    int startX() const;

signals:
    void rowPicked(int row);

protected:
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;
    void letGo() override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fitToReports();
    /// When the scenery starts, on the reports' own clock.
    LocalTime start() const;
    QRect area() const;
    double xOf(Seconds sinceStart) const;
    LocalTime timeAt(double x) const;
    bool isOnStart(QPointF point) const;
    Conditions weatherAt(Seconds sinceStart) const;
    void paintLanes(QPainter& painter) const;
    void paintRuler(QPainter& painter, QRect ruler) const;
    void paintReports(QPainter& painter, QRect strip) const;
    void paintStart(QPainter& painter) const;

    RealDayDraft& m_draft;
    const Playback& m_playback;
    // On the reports' own clock, so that they stay where they are while the start moves.
    LocalTime m_begin;
    Seconds m_span{1};
    int m_chosen = -1;
    /// While the start is dragged: how far to its right it was taken.
    std::optional<double> m_gripOnStart;
};

} // namespace welkin
