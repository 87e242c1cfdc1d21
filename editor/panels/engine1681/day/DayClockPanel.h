#pragma once

#include "editor/widgets/Pages.h"
#include "model/engine1681/objects/DayEdit.h"

class QCheckBox;
class QLabel;
class QPushButton;

namespace welkin {

class ColourButton;
class DayStrip;
class Group;
class PhaseGroup;
class Session;
class Playback;
class ValueRow;

/// The chosen DayClock, to be edited by eye.
class DayClockPanel : public Page {
    Q_OBJECT

public:
    DayClockPanel(Session& session, Playback& playback);

private:
    Group* makeKeyGroup();
    Group* makeClockGroup();
    void connectStrip();
    void scrubTo(double phase);
    void goToKey(std::size_t key);
    void removeKey();
    void followDocument();
    void showKey();
    void showHour();
    void changeKey(const QString& stepName, const std::function<void(ambient::DayKey&)>& change);

    Session& m_session;
    Playback& m_playback;
    ambient::NamedClock m_clock;
    std::size_t m_selected = 0;
    QLabel* m_notice;
    QPushButton* m_create;
    QWidget* m_controls;
    DayStrip* m_strip;
    PhaseGroup* m_phases;
    QLabel* m_keyHour = nullptr;
    ColourButton* m_colour = nullptr;
    ValueRow* m_at = nullptr;
    ValueRow* m_alpha = nullptr;
    ValueRow* m_period = nullptr;
    ValueRow* m_offset = nullptr;
    QCheckBox* m_hold = nullptr;
};

} // namespace welkin
