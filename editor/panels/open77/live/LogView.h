#pragma once

#include "editor/widgets/Row.h"
#include "netsync/link/ScopeChange.h"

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
    QModelIndex selected() const;
    /// The selected row, or without a selection the chosen scope's last change. Invalid if there is none.
    QModelIndex toRevert() const;
    /// Empty if that row can be reverted.
    QString whyNotRevert(const QModelIndex& row) const;
    /// Asks, if someone else's change would be taken back.
    bool mayRevert(const QModelIndex& row);
    void followSelection();
    void followChoice();
    void revert();
    void display();

    LiveSession& m_live;
    LogModel* m_log;
    QToolButton* m_revert;
    QListView* m_list;
    authority::ScopeId m_chosen;
};

} // namespace welkin
