#pragma once

#include "model/ambient/DayClock.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace welkin {

class DayStrip;
class Group;
class Session;
class Timeline;
class ValueRow;

/// The document's first DayClock, to be edited by eye.
class DayPanel : public QWidget {
    Q_OBJECT

public:
    DayPanel(Session& session, Timeline& timeline);

private:
    Group* makeKeyGroup();
    Group* makeClockGroup();
    void connectStrip();
    void refresh();
    void changeKey(const QString& stepName, const std::function<void(ambient::DayKey&)>& change);
    void setNumber(const QString& stepName, const std::string& field, double value);
    void pickColour();

    Session& m_session;
    Timeline& m_timeline;
    std::string m_name;
    ambient::DayClockOptions m_clock;
    bool m_offsetIsFixed = true;
    std::size_t m_selected = 0;
    QLabel* m_notice;
    QWidget* m_controls;
    DayStrip* m_strip;
    QPushButton* m_colour = nullptr;
    ValueRow* m_at = nullptr;
    ValueRow* m_alpha = nullptr;
    ValueRow* m_period = nullptr;
    ValueRow* m_offset = nullptr;
};

} // namespace welkin
