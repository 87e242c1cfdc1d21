#pragma once

#include "model/engine1681/objects/AmbientObject.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace welkin {

class Playback;
class Session;

/// Says that the game does not make an effect, and offers to preview it or to add it. Otherwise it is hidden.
class EffectBanner : public QWidget {
    Q_OBJECT

public:
    EffectBanner(Session& session, Playback& playback, ambient::Object::Type effect);

private:
    void refresh();

    Session& m_session;
    Playback& m_playback;
    ambient::Object::Type m_effect;
    QLabel* m_text;
    QCheckBox* m_preview;
    QPushButton* m_add;
};

} // namespace welkin
