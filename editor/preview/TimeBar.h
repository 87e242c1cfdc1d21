#pragma once

#include <QWidget>

class QComboBox;
class QDateEdit;
class QPushButton;
class QTimeEdit;
class QToolButton;

namespace welkin {

class DaySlider;
class Session;
class Timeline;

/// Playback, the time and the date. Only "Use as start" touches the file.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Session& session, Timeline& timeline);

    void togglePlay();

private:
    void refresh();

    Session& m_session;
    Timeline& m_timeline;
    QToolButton* m_rewind;
    QToolButton* m_play;
    QComboBox* m_rate;
    DaySlider* m_day;
    QTimeEdit* m_time;
    QDateEdit* m_date;
    QPushButton* m_useAsStart;
};

} // namespace welkin
