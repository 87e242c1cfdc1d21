#pragma once

#include "editor/widgets/Row.h"
#include "netsync/link/Link.h"

#include <deque>

class QListWidget;
class QToolButton;

namespace welkin {

class LiveSession;

/// What the server and its console have said, with a way back from each change.
class LogView : public Group {
    Q_OBJECT

public:
    explicit LogView(LiveSession& live);

private:
    void append(net::LogEntry entry);
    /// Of the selected change, or without a selection the last one.
    std::vector<authority::Call> reverting() const;
    void displayRevert();

    LiveSession& m_live;
    QListWidget* m_list;
    QToolButton* m_revert;
    std::deque<net::LogEntry> m_entries; ///< One a row.
};

} // namespace welkin
