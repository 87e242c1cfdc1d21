#pragma once

#include "editor/widgets/Pages.h"
#include "model/engine1681/pixel/PixelMoment.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QToolButton;

namespace welkin {

class Group;
class PixelView;
class Session;
class Playback;
class ValueRow;

/// What the pixel view shows: the place, the switches, and the user's own backdrop and lamps.
class VillagePanel : public Page {
    Q_OBJECT

public:
    VillagePanel(Session& session, Playback& playback, PixelView& view);

    /// Takes a dropped picture as the backdrop, or as a sprite.
    void offer(const QString& picture);

signals:
    /// Something has been changed that shows only in the village.
    void villageWanted();
    void spriteTaken();
    void placePicked(const std::string& place);

private:
    using Switches = std::vector<std::tuple<ambient::PixelSwitch, QString, QString>>;

    Group* makeWorldGroup();
    Group* withSwitches(Group* group, int columns, const Switches& switches);
    void refresh();

    Session& m_session;
    Playback& m_playback;
    QComboBox* m_place = nullptr;
    ValueRow* m_wind = nullptr;
    QToolButton* m_resetWind = nullptr;
    std::vector<std::pair<ambient::PixelSwitch, QCheckBox*>> m_switches;
    QLabel* m_ownEffects = nullptr;
};

} // namespace welkin
