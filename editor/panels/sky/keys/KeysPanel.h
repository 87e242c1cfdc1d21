#pragma once

#include <QWidget>

class QLabel;
class QTreeView;

namespace welkin {

class KeyListModel;
class Playback;
class Session;

/// Lists the starting weather and every key of a scenery, those that a train or the player sets off too.
class KeysPanel : public QWidget {
    Q_OBJECT

public:
    KeysPanel(Session& session, Playback& playback);

private:
    void refresh();
    void followList();

    Session& m_session;
    Playback& m_playback;
    KeyListModel* m_model;
    QTreeView* m_list;
    QLabel* m_explanation;
    bool m_isRefreshing = false;
};

} // namespace welkin
