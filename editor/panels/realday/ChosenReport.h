#pragma once

#include "model/base/Units.h"

#include <QWidget>

#include <optional>

class QLabel;
class QToolButton;

namespace welkin {

class RealDayDraft;
class HourField;
class Playback;
class RenderThread;
class Thumbnail;

/// One report of a day: its sky in the scenery's light, its text, and the controls that shift the day by it.
class ChosenReport : public QWidget {
    Q_OBJECT

public:
    ChosenReport(RealDayDraft& draft, const Playback& playback, RenderThread& thread);

    void showRow(int row);

private:
    void refresh();
    /// When it is reached, since the start. Nothing while none is chosen.
    std::optional<Seconds> time() const;
    void moveToHour(Seconds hour);

    RealDayDraft& m_draft;
    const Playback& m_playback;
    int m_row = -1;
    Thumbnail* m_picture;
    QLabel* m_title;
    QLabel* m_text;
    HourField* m_hour;
    QLabel* m_shift;
    QToolButton* m_reset;
};

} // namespace welkin
