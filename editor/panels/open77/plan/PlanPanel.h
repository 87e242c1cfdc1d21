#pragma once

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QPushButton;

namespace welkin {

class LiveSession;
class PlanTimeline;

/// What a server will do later: its plan along real time, over its scenes, rules and forecast.
class PlanPanel : public QWidget {
    Q_OBJECT

public:
    explicit PlanPanel(LiveSession& live);

private:
    struct Notice {
        QString text;
        const char* role = "warning";
        bool offersRenewal = false;
    };

    QBoxLayout* makeTopRow();
    QBoxLayout* makeColumns();
    Notice notice() const;
    void display();

    LiveSession& m_live;
    PlanTimeline* m_timeline;
    QButtonGroup* m_spans;
    QLabel* m_notice;
    QPushButton* m_renew;
};

} // namespace welkin
