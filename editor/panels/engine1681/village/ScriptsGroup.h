#pragma once

#include "editor/widgets/Row.h"

class QListWidget;
class QToolButton;

namespace welkin {

class Session;

/// Adds another of the game's scripts to the preview of the open one.
bool joinScript(Session& session, const QString& path);

/// The further scripts that feed the preview. Shown for a script only.
class ScriptsGroup : public Group {
    Q_OBJECT

public:
    explicit ScriptsGroup(Session& session);

private:
    void refresh();

    Session& m_session;
    QListWidget* m_list;
    QToolButton* m_remove;
};

} // namespace welkin
