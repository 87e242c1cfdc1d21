#pragma once

#include "editor/widgets/Pages.h"

namespace welkin {

class Playback;
class Session;

/// Every option of 1681-engine's grade, night, sway and effects.
class EffectsPanel : public Pages {
    Q_OBJECT

public:
    EffectsPanel(Session& session, Playback& playback);

    void showSway() { showPage(2); }

signals:
    /// Something has been switched on that shows only in the village.
    void villageWanted();
};

} // namespace welkin
