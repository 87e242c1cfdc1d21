#pragma once

#include "editor/widgets/Row.h"
#include "model/engine1681/objects/DayEdit.h"

namespace welkin {

class NumberBox;
class Session;
class TextField;
class Playback;

/// The named parts of a DayClock's day.
class PhaseGroup : public Group {
    Q_OBJECT

public:
    PhaseGroup(Session& session, const Playback& playback);

    void display(const ambient::NamedClock& clock);

private:
    struct Line {
        QWidget* widget;
        TextField* name;
        NumberBox* from;
    };

    Line makeLine(std::size_t index);
    void addPhase();

    Session& m_session;
    const Playback& m_playback;
    QLabel* m_advice;
    ambient::NamedClock m_clock;
    std::vector<Line> m_lines;
};

} // namespace welkin
