#pragma once

#include "editor/widgets/Row.h"
#include "netsync/link/Change.h"

class QListView;
class QToolButton;

namespace welkin {

class LiveSession;
class LogModel;

/// What the server and its console have said, with a way back from each change.
class LogView : public Group {
    Q_OBJECT

public:
    explicit LogView(LiveSession& live);

private:
    /// The selected change, or without a selection the last one. Null if there is none.
    const net::Change* toRevert() const;
    void revert();
    void display();

    LiveSession& m_live;
    LogModel* m_log;
    QToolButton* m_revert;
    QListView* m_list;
};

} // namespace welkin
