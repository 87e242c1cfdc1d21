#pragma once

#include "editor/core/KeyEditor.h"

#include <QFrame>

class QLabel;
class QStackedLayout;
class QToolButton;

namespace welkin {

class DurationField;
class HourField;
class KeyActions;

/// Says which of a scenery's weathers a panel edits, the start's or a key's, and holds that key's times.
/// It is as high for the one as for the other, so that nothing below it moves.
class KeyBanner : public QFrame {
    Q_OBJECT

public:
    /// `panel` with a banner above it, which shows while a scenery is in front.
    static QWidget* above(QWidget* panel, Session& session, Playback& playback);

    KeyBanner(Session& session, Playback& playback, QWidget* parent);

private:
    QWidget* makeStartRow();
    QWidget* makeKeyRow();
    void refresh();

    Session& m_session;
    Playback& m_playback;
    KeyEditor m_editor;
    KeyActions* m_actions;
    QLabel* m_title;
    QToolButton* m_back;
    QStackedLayout* m_rows;
    QLabel* m_when;
    HourField* m_hour;
    QLabel* m_over;
    DurationField* m_length;
};

} // namespace welkin
