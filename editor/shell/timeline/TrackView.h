#pragma once

#include "editor/shell/timeline/Lanes.h"
#include "editor/widgets/DragWidget.h"
#include "model/viewing/timeline/Landmarks.h"
#include "model/viewing/timeline/TimeWindow.h"

#include <QPixmap>

class QScrollBar;

namespace welkin {

class KeyLane;
class Playback;
class Session;

/// The lanes of the timeline, with the time that is shown as a playhead across them.
class TrackView : public DragWidget {
    Q_OBJECT

public:
    TrackView(Session& session, Playback& playback);

    /// Goes to the file's start, and selects the starting weather.
    void rewind();

    const KeyLane& keyLane() const { return *m_keys; }
    const TimeWindow& timeWindow() const { return m_window; }
    void setTimeWindow(const TimeWindow& window);
    void showDay();
    /// A scenery from its start to its last key, and any other file's day.
    void showStory();
    bool showsStory() const { return m_window == storyWindow(); }
    /// Around the playhead. Above 1 it shows more.
    void zoom(double factor);
    /// Folded, it keeps only the ruler, the sky's colour and the keys.
    void setFolded(bool folded);

    /// Where the lanes lie, without their names.
    QRect trackArea() const;
    /// Empty if no lane of that name is in sight.
    QRect areaOfLane(const QString& name) const;
    /// What each lane in sight says under the pointer, or after a key at the playhead.
    QStringList readouts() const;

signals:
    void playToggled();
    void timeWindowChanged();
    void jumpAsked(welkin::Landmark landmark, welkin::Direction direction);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool grab(QPointF point) override;
    void dragTo(QPointF point) override;
    void hover(QPointF point) override;

private:
    struct PlacedLane {
        Lane lane;
        QRect area;
    };

    TimeWindow storyWindow() const;
    QFont smallFont() const;
    double xOf(Instant time) const;
    Instant timeAt(double x) const;
    std::optional<Instant> readTime() const;
    const Lane* laneAt(QPointF point) const;

    void followWorldTimeline();
    void followTime();
    void placeLanes();
    void pan(double pixels);
    void stepBy(int steps);
    void pickNeighbour(int offset);
    void markLoop(bool itsEnd);

    void paintLanes();
    void paintNames(QPainter& painter) const;
    void coverWeatherLanes(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;
    void paintReadouts(QPainter& painter) const;

    Session& m_session;
    Playback& m_playback;
    QScrollBar* m_scroll;
    TimeWindow m_window;
    KeyLane* m_keys;
    std::size_t m_keyCount = 0;
    Milliseconds m_dayLength{0};
    Instant m_followed;
    bool m_folded = false;
    std::vector<Lane> m_lanes;
    std::vector<PlacedLane> m_inSight;
    QPixmap m_painted; ///< Null when the lanes have to be painted again.
    std::optional<QPointF> m_pointer;
    std::optional<Instant> m_loopAnchor;
    bool m_marksLoop = false;
    bool m_readsPlayhead = false;
};

} // namespace welkin
