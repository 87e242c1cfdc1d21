#pragma once

#include "editor/widgets/Row.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QToolButton;

namespace welkin {

class Session;
class Slider;
class Timeline;

/// Plays or scrubs the change from another preset to the one that is shown, at its real length.
class TransitionRow : public Row {
    Q_OBJECT

public:
    TransitionRow(Session& session, Timeline& timeline);

private:
    void refresh();
    void finish();
    void togglePlay();
    void tick();
    void showProgress();
    void stop();

    Session& m_session;
    Timeline& m_timeline;
    QComboBox* m_from;
    QToolButton* m_play;
    Slider* m_progress;
    QTimer m_ticker;
    QElapsedTimer m_playing;
};

} // namespace welkin
