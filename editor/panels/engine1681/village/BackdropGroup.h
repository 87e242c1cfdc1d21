#pragma once

#include "editor/widgets/Row.h"
#include "model/tree/TreePath.h"

class QCheckBox;

namespace welkin {

class OptionForm;
class PictureRow;
class Playback;
class Session;

/// The backdrop of the place that is shown, the one that the other places share, and the camera over a map.
class BackdropGroup : public Group {
    Q_OBJECT

public:
    BackdropGroup(Session& session, const Playback& playback);

private:
    TreePath shownBackdrop() const;
    void refresh();

    Session& m_session;
    const Playback& m_playback;
    PictureRow* m_own;
    PictureRow* m_shared;
    QCheckBox* m_smooth;
    OptionForm* m_view;
    QLabel* m_mapHint;
};

} // namespace welkin
