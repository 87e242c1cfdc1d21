#pragma once

#include "editor/widgets/Pages.h"

namespace welkin {

class Session;

/// Every option of 1681-engine's grade, night, sway and effects.
class EffectsPanel : public Pages {
    Q_OBJECT

public:
    explicit EffectsPanel(Session& session);

    void showSway() { showPage(2); }

signals:
    /// Something has been switched on that shows only in the village.
    void villageWanted();
};

} // namespace welkin
