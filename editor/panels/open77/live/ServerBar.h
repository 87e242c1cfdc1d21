#pragma once

#include "editor/panels/open77/live/SavedServers.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;

namespace welkin {

class LiveSession;

/// Picks a server, attaches to it, and tells how the connection stands.
class ServerBar : public QWidget {
    Q_OBJECT

public:
    explicit ServerBar(LiveSession& live);

private:
    void layOut();
    /// Null for the embedded server.
    const SavedServer* picked() const;
    void toggle();
    void add();
    void edit();
    void forget();
    void list(int current);
    void followLink();
    void display();
    QString introduction() const;
    void askPassword();

    LiveSession& m_live;
    std::vector<SavedServer> m_servers = loadServers();
    QComboBox* m_choice;
    QToolButton* m_add;
    QToolButton* m_edit;
    QToolButton* m_forget;
    QPushButton* m_toggle;
    QLabel* m_lamp;
    QLabel* m_status;
    QLabel* m_notice;
    QPushButton* m_addFirst;
    QPushButton* m_identify;
    std::optional<Milliseconds> m_roundTrip; ///< The one that is shown.
};

} // namespace welkin
