#pragma once

#include "editor/widgets/Row.h"

class QLabel;

namespace welkin {

class OptionForm;
class Session;

/// The server's settings besides its presets, with what its rate costs the players.
class SettingsGroup : public Group {
    Q_OBJECT

public:
    explicit SettingsGroup(Session& session);

private:
    void refresh();

    Session& m_session;
    OptionForm* m_world;
    QLabel* m_cost;
    OptionForm* m_timing;
};

} // namespace welkin
