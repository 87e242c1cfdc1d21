#pragma once

#include "editor/widgets/Row.h"

#include <QElapsedTimer>
#include <QTimer>

class QComboBox;
class QToolButton;

namespace welkin {

class Session;
class Slider;
class Playback;

/// Plays or scrubs the change from another preset to the one that is shown, at its real length.
class TransitionRow : public Row {
    Q_OBJECT

public:
    TransitionRow(Session& session, Playback& playback);

private:
    void refresh();
    void finish();
    void togglePlay();
    void tick();
    void showProgress();
    void stop();

    Session& m_session;
    Playback& m_playback;
    QComboBox* m_from;
    QToolButton* m_play;
    Slider* m_progress;
    QTimer m_ticker;
    QElapsedTimer m_playing;
};

} // namespace welkin
