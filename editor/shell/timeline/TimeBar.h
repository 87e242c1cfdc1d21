#pragma once

#include "model/viewing/timeline/Landmarks.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QPushButton;
class QToolButton;

namespace welkin {

class DateField;
class HourField;
class NumberBox;
class RealTimeField;
class Session;
class Playback;
class TrackView;

/// Playback, jumps, the time and the date, over the timeline's lanes.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Session& session, Playback& playback);

    void togglePlay();
    /// For when something else has begun to play at one of its rates.
    void showRate(int rate);
    const TrackView& tracks() const { return *m_tracks; }

signals:
    void remarked(const QString& message);

private:
    void addPlayback(QBoxLayout& row);
    void addJumps(QBoxLayout& row);
    void addTime(QBoxLayout& row);
    void addZoom(QBoxLayout& row);
    void jump(Landmark landmark, Direction direction);
    void refresh();

    Session& m_session;
    Playback& m_playback;
    TrackView* m_tracks;
    QComboBox* m_rate;
    QToolButton* m_loop;
    QComboBox* m_landmark;
    NumberBox* m_seed;
    QToolButton* m_addKey;
    QToolButton* m_story;
    QToolButton* m_now;
    NumberBox* m_offset;
    HourField* m_time;
    RealTimeField* m_realTime;
    DateField* m_date;
    QPushButton* m_useAsStart;
};

} // namespace welkin
