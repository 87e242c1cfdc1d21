#pragma once

#include "editor/widgets/Row.h"
#include "model/open77/authority/Call.h"

class QCheckBox;
class QComboBox;
class QPushButton;
class QLineEdit;
class QToolButton;

namespace welkin {

class DaySlider;
class DurationField;
class ElidedLabel;
class LiveSession;
class NumberBox;
class Playback;
class ValueRow;

/// For a change of weather. Below 0 stands for the preset's own time.
NumberBox* transitionBox();

/// Drafts changes to the chosen scope. Nothing reaches the server before Apply.
class ScopeForm : public QWidget {
    Q_OBJECT

public:
    ScopeForm(LiveSession& live, const Playback& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Remark {
        QString text;
        const char* role;
    };

    void layOut();
    void connectControls();
    void connectPlanControls();
    void display();
    void displayPlanControls();
    void displayTime();
    void displayRights(const authority::Snapshot& scope);
    void displayRemark(const authority::Snapshot& scope, bool isSketchy);
    Remark remarkOn(const authority::Snapshot& scope, bool isSketchy) const;
    std::optional<Seconds> typedTime() const;
    authority::Call clearing() const;
    /// Asks first if the scope has changed under the draft.
    void apply();
    /// With a number that is still being typed.
    void applyTyped();

    LiveSession& m_live;
    const Playback& m_playback;
    ElidedLabel* m_title;
    QToolButton* m_rename;
    QToolButton* m_realClock;
    QToolButton* m_clear;
    DaySlider* m_day;
    QLineEdit* m_time;
    ValueRow* m_rate;
    QComboBox* m_weather;
    NumberBox* m_transition;
    QCheckBox* m_frozen;
    QCheckBox* m_pinned;
    QCheckBox* m_goesBack;
    DurationField* m_length;
    Seconds m_lastLength = std::chrono::hours(3);
    QToolButton* m_saveScene;
    QLabel* m_remark;
    QPushButton* m_discard;
    QPushButton* m_apply;
};

} // namespace welkin
