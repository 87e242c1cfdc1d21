#pragma once

#include "editor/widgets/Pages.h"
#include "model/maszyna/events/ChangePreview.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace welkin {

class ChangeForm;
class EventList;
class Group;
class LegacyReadout;
class Session;
class Slider;
class Playback;

/// Plays a change of weather, typed here or taken from one of the scenery's events.
/// The preview shows the change for as long as this panel is in sight.
class ChangePanel : public Page {
    Q_OBJECT

public:
    ChangePanel(Session& session, Playback& playback);

signals:
    void copied();

private:
    void setInSight(bool inSight);
    Group* makeEventsGroup();
    Group* makePlayGroup();
    QWidget* makeButtons();
    std::optional<std::size_t> chosenEvent() const;
    scenery::ChangePreview changePreview() const;
    scenery::ChangePreviewState state() const;
    void followDocument();
    void loadChosenEvent();
    void refresh();
    void togglePlay();
    void advance(Seconds step);
    Seconds timeOfNewEvent() const;
    void showTimeOfNewEvent();
    void copyEventLines();

    Session& m_session;
    Playback& m_playback;
    bool m_inSight = false;
    bool m_playing = false;
    double m_progress = 1;
    std::optional<WeatherChange> m_loaded; ///< The chosen event, as the form was last filled from it.
    ChangeForm* m_form;
    Group* m_eventsGroup = nullptr;
    EventList* m_events = nullptr;
    QLabel* m_whenChosenRuns = nullptr;
    QLabel* m_whenCopyRuns = nullptr;
    QCheckBox* m_afterEarlier = nullptr;
    QToolButton* m_play = nullptr;
    Slider* m_scrubber = nullptr;
    QLabel* m_elapsed = nullptr;
    QComboBox* m_pace = nullptr;
    QLabel* m_advice = nullptr;
    QLabel* m_findings = nullptr;
    LegacyReadout* m_legacy = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_write = nullptr;
};

} // namespace welkin
