#pragma once

#include <QFrame>

class QPushButton;

namespace welkin {

class ElidedLabel;
class LiveSession;

/// Says which rule, timed change or forecast holds the chosen scope, and what wins against it.
class HoldBanner : public QFrame {
    Q_OBJECT

public:
    explicit HoldBanner(LiveSession& live);

private:
    void display();

    LiveSession& m_live;
    int m_rule = 0;
    ElidedLabel* m_what;
    ElidedLabel* m_whatWins;
    QPushButton* m_end;
};

} // namespace welkin
