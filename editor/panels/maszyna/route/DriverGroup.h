#pragma once

#include "editor/widgets/Row.h"

class QCheckBox;
class QToolButton;

namespace welkin {

class TrainDriver;
class NumberBox;
class Playback;

/// The controls of the driver's view, and from how far its signal and its board are seen.
class DriverGroup : public Group {
    Q_OBJECT

public:
    DriverGroup(TrainDriver& driver, const Playback& playback);

private:
    void addRow(QWidget* control, NumberBox* box);
    void addRideRow();
    void addTargetRow();
    void placeTargets();
    void showState();
    void showSightings();

    TrainDriver& m_driver;
    const Playback& m_playback;
    QToolButton* m_ride;
    QCheckBox* m_hasTargets;
    NumberBox* m_distance;
    QLabel* m_signal;
    QLabel* m_board;
};

} // namespace welkin
