#include "editor/panels/open77/lab/LabPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/open77/lab/ErrorPlot.h"
#include "editor/panels/open77/lab/PlayerModel.h"
#include "editor/panels/open77/live/EmbeddedServer.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Attempt.h"
#include "model/base/diagnostics/Messages.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSplitter>
#include <QTableView>

namespace welkin {

LabPanel::LabPanel(const LiveSession& live, const Session& session)
    : m_live(live), m_session(session), m_players(new PlayerModel(this)), m_table(new QTableView),
      m_plot(new ErrorPlot), m_trial(new QComboBox), m_rate(new NumberBox(tr("Rate to try"), {}, 2)),
      m_length(new NumberBox(tr("Length of the run"), tr(" min"), 0)), m_bucket(plainLabel({}, "hint")),
      m_verdict(hintLabel()) {
    m_table->setModel(m_players);
    m_table->setAccessibleName(tr("Simulated players"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(PlayerModel::Moves, QHeaderView::Stretch);
    m_table->setMinimumHeight(1);
    m_bucket->setToolTip(plainTip(tr("The one that is chosen in the Live panel.")));
    m_bucket->setMinimumWidth(1);
    m_verdict->setAccessibleName(tr("Verdict"));
    auto* halves = new QSplitter;
    halves->addWidget(m_table);
    halves->addWidget(m_plot);
    halves->setStretchFactor(1, 1);
    halves->setSizes({fontMetrics().averageCharWidth() * 46, 140});
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(8, 4, 8, 6);
    rows->setSpacing(4);
    rows->addLayout(makeBar());
    rows->addWidget(halves, 1);
    rows->addWidget(m_verdict);
    for (int count = 0; count < 3; ++count) m_players->addPlayer();

    m_worker.setMaxThreadCount(1);
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &LabPanel::run);
    connect(m_players, &PlayerModel::edited, this, &LabPanel::runSoon);
    connect(m_players, &PlayerModel::refused, this, [this](const QString& hint) { say(hint, "error"); });
    InSight::follow(this, [this](bool inSight) {
        m_isInSight = inSight;
        runSoon();
    });
    connect(&live, &LiveSession::changed, this, &LabPanel::runSoon);
    connect(&session, &Session::changed, this, &LabPanel::runSoon);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_plot->highlight(current.row()); });
    connect(m_plot, &ErrorPlot::playerPicked, this, [this](int player) {
        m_table->setCurrentIndex(m_players->index(player, std::max(m_table->currentIndex().column(), 0)));
    });
}

LabPanel::~LabPanel() {
    ++m_runs;
    m_worker.waitForDone();
}

QLayout* LabPanel::makeBar() {
    QToolButton* add = iconButton("add", tr("Add a player"));
    QToolButton* remove = iconButton("remove", tr("Remove the player"));
    m_trial->setAccessibleName(tr("Clock to try"));
    m_trial->setToolTip(plainTip(tr("The lab runs a copy of the attached server with its draft, or else the open "
                                    "file's settings. It changes neither.")));
    m_trial->addItems({tr("Clock as it is"), tr("Frozen"), tr("At rate")});
    m_rate->setRange(0, authority::maxRate);
    m_rate->setValue(authority::engineRate);
    m_rate->setToolTip(plainTip(tr("Game seconds to a real one, from 0 to 120. The game's own is 8.")));
    m_rate->hide();
    m_length->setRange(1, 60);
    m_length->setValue(3);
    m_length->setToolTip(plainTip(tr("Real minutes to simulate, from 1 to 60.")));
    auto* bar = new QHBoxLayout;
    bar->setSpacing(6);
    for (QWidget* each :
         std::initializer_list<QWidget*>{add, remove, m_trial, m_rate, plainLabel(tr("Length"), "row"), m_length})
        bar->addWidget(each);
    bar->addStretch();
    bar->addWidget(m_bucket);
    connect(add, &QToolButton::clicked, m_players, &PlayerModel::addPlayer);
    connect(remove, &QToolButton::clicked, this, [this] {
        m_players->removePlayer(m_table->currentIndex().isValid() ? m_table->currentIndex().row()
                                                                  : m_players->rowCount() - 1);
    });
    connect(m_trial, &QComboBox::currentIndexChanged, this, [this](int trial) {
        m_rate->setVisible(static_cast<Trial>(trial) == Trial::AtRate);
        runSoon();
    });
    for (const NumberBox* box : {m_rate, m_length}) connect(box, &NumberBox::valueChanged, this, &LabPanel::runSoon);
    return bar;
}

void LabPanel::runSoon() {
    if (m_isInSight && !m_live.isIdle() && !m_settling.isActive()) m_settling.start(std::chrono::milliseconds(60));
}

authority::LabPlan LabPanel::plan() const {
    authority::LabPlan plan{.players = m_players->players(),
                            .firstBucket = m_live.chosen().value_or(0),
                            .length = Seconds(m_length->value() * 60)};
    const OpenDocument* source = m_live.link() ? m_live.serversDocument() : &m_session.current();
    if (const auto settings = serverSettingsOf(source)) plan.config = settings->config;
    const auto trial = static_cast<Trial>(m_trial->currentIndex());
    if (trial != Trial::AsItIs) plan.rate = trial == Trial::Frozen ? 0 : m_rate->value();
    plan.scopes = authority::labScopesOf(m_live.draftedScopes(), plan.config.startupTime);
    return plan;
}

void LabPanel::run() {
    const authority::LabPlan wanted = plan();
    if (m_planned == wanted) return;
    m_planned = wanted;
    const int run = ++m_runs;
    QTimer::singleShot(std::chrono::milliseconds(100), this, [this] {
        if (m_worker.activeThreadCount() > 0) say(tr("Running…"), "hint");
    });
    m_worker.start([this, wanted, run] {
        auto traces = attempt([&] { return authority::runLab(wanted, [&] { return m_runs != run; }); });
        QMetaObject::invokeMethod(this, [this, wanted, run, traces = std::move(traces)]() mutable {
            if (m_runs != run) return;
            if (traces)
                display(wanted, std::move(*traces));
            else
                say(messageOf(traces.error()), "error");
        });
    });
}

void LabPanel::say(const QString& verdict, const char* role) {
    m_verdict->setText(verdict);
    setRole(*m_verdict, role);
}

void LabPanel::display(const authority::LabPlan& plan, std::vector<authority::LabTrace> traces) {
    std::size_t jumps = 0;
    for (const authority::LabTrace& trace : traces) jumps += trace.jumps.size();
    if (const std::optional<Seconds> interval = authority::usualJumpInterval(traces))
        say(tr("A player's world jumps every %1 s.").arg(locale().toString(interval->count(), 'f', 1)), "warning");
    else if (traces.empty())
        say(tr("Add a player with +."), "hint");
    else if (jumps == 0)
        say(tr("No world time-jump."), "good");
    else
        say(tr("World time-jumps in all: %1.").arg(jumps), "warning");
    m_bucket->setText(tr("Players start in bucket %1").arg(plan.firstBucket));
    m_players->showJumps(traces);
    m_plot->display(std::move(traces), plan.length, plan.config.driftTolerance);
}

} // namespace welkin
