#pragma once

#include "model/open77/authority/Lab.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <atomic>

class QComboBox;
class QLabel;
class QTableView;

namespace welkin {

class ErrorPlot;
class LiveSession;
class NumberBox;
class PlayerModel;
class Session;

/// Tries a copy of the server on simulated players, so that the cost of a freeze or a rate shows before it goes live.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    LabPanel(const LiveSession& live, const Session& session);
    ~LabPanel() override;

private:
    enum class Trial { AsItIs, Frozen, AtRate };

    QLayout* makeBar();
    void runSoon();
    authority::LabPlan plan() const;
    void run();
    void say(const QString& verdict, const char* role);
    void display(const authority::LabPlan& plan, std::vector<authority::LabTrace> traces);

    const LiveSession& m_live;
    const Session& m_session;
    PlayerModel* m_players;
    QTableView* m_table;
    ErrorPlot* m_plot;
    QComboBox* m_trial;
    NumberBox* m_rate;
    NumberBox* m_length;
    QLabel* m_bucket;
    QLabel* m_verdict;
    bool m_isInSight = false;
    std::optional<authority::LabPlan> m_planned;
    QTimer m_settling;
    std::atomic<int> m_runs = 0; ///< A run stops when it is no longer the last.
    QThreadPool m_worker;
};

} // namespace welkin
