#include "editor/panels/realday/RealDayDialog.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/panels/realday/ChosenReport.h"
#include "editor/panels/realday/RealDayLanes.h"
#include "editor/panels/realday/RealDayTable.h"
#include "editor/panels/realday/RealDayWording.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/TimeFields.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/files/Disk.h"
#include "model/maszyna/realday/RealDayWriting.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedLayout>

namespace welkin {
namespace {

constexpr auto reportFolderKey = "reports/folder";

scenery::RealDaySetting daySettingOf(const Session& session, const Playback& playback) {
    return scenery::RealDaySetting::of(session.contents(), playback.worldTimeline().start());
}

} // namespace

void RealDayDialog::openOver(QWidget* window, Session& session, const Playback& playback, RenderThread& thread,
                             const QString& reports) {
    if (!scenery::takesKeys(session.document())) return session.remark({KeyCode::NoKeys});
    auto* dialog = new RealDayDialog(window, session, playback, thread);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!reports.isEmpty()) dialog->loadText(reports);
    dialog->open();
}

RealDayDialog::RealDayDialog(QWidget* window, Session& session, const Playback& playback, RenderThread& thread)
    : QDialog(window), m_session(session), m_playback(playback), m_draft(daySettingOf(session, playback)),
      m_pages(new QStackedLayout), m_invitation(hintLabel()), m_choices(new QWidget), m_station(new QComboBox),
      m_day(new DateField(tr("Day of the reports"))), m_table(new RealDayTable(m_draft, session.contents().air())),
      m_findings(new QListWidget), m_outcome(hintLabel()), m_write(primaryButton(tr("Write as keys"))) {
    setWindowTitle(tr("A Real Day"));
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(14, 14, 14, 12);
    page->setSpacing(10);
    page->addLayout(makeHead());
    page->addLayout(m_pages, 1);
    page->addWidget(m_findings);
    page->addLayout(makeFoot());
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeDay(thread));
    m_findings->setAccessibleName(tr("Findings about the reports"));
    m_findings->setIconSize({16, 16});
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    resize(1240, 680);

    connect(&m_draft, &RealDayDraft::replaced, this, &RealDayDialog::listStations);
    connect(&m_draft, &RealDayDraft::changed, this, &RealDayDialog::refresh);
    connect(&m_draft, &RealDayDraft::refused, this,
            [this](const Diagnostic& reason) { tell(this, messageOf(reason)); });
    connect(m_findings, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) goToLine(m_listed.at(row).line);
    });
    // Another program may change the file meanwhile.
    connect(&session, &Session::changed, this, [this] { m_draft.setSetting(daySettingOf(m_session, m_playback)); });
    connect(&session, &Session::leaving, this, &RealDayDialog::reject);
    refresh();
}

QLayout* RealDayDialog::makeHead() {
    auto* paste = new QPushButton(theme::icon("copy"), tr("Paste"));
    paste->setShortcut(QKeySequence::Paste);
    paste->setToolTip(plainTip(tr("Takes the reports from the clipboard.")));
    auto* openFile = new QPushButton(theme::icon("folder"), tr("Open…"));
    openFile->setShortcut(QKeySequence::Open);
    openFile->setToolTip(plainTip(tr("Takes the reports from a text or CSV file.")));
    m_station->setAccessibleName(tr("Station"));
    m_station->setToolTip(plainTip(tr("Whose reports to use. Stations are never mixed.")));
    m_station->setMinimumContentsLength(16);
    m_station->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_day->setToolTip(plainTip(tr("Which day of the reports the scenery starts on. Its own date stays as it is.")));

    auto* choices = new QHBoxLayout(m_choices);
    choices->setContentsMargins({});
    choices->addWidget(plainLabel(tr("Station"), "row"));
    choices->addWidget(m_station);
    choices->addSpacing(12);
    choices->addWidget(plainLabel(tr("First day"), "row"));
    choices->addWidget(m_day);
    auto* head = new QHBoxLayout;
    head->addWidget(paste);
    head->addWidget(openFile);
    head->addStretch();
    head->addWidget(m_choices);

    connect(paste, &QPushButton::clicked, this, [this] { loadText(QApplication::clipboard()->text()); });
    connect(openFile, &QPushButton::clicked, this, &RealDayDialog::chooseFile);
    connect(m_station, &QComboBox::activated, &m_draft, &RealDayDraft::pickStation);
    connect(m_day, &DateField::edited, &m_draft, &RealDayDraft::setDay);
    return head;
}

QWidget* RealDayDialog::makeInvitation() {
    QLabel* title = plainLabel(tr("Play a day that really happened"), "heading");
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    title->setFont(large);
    QLabel* example = plainLabel(QStringLiteral("METAR EPWA 150430Z 00000KT 0300 FG VV001 04/04 Q1018=\n"
                                                "METAR EPWA 150600Z 18005KT 6000 FEW020 08/06 Q1016=\n"
                                                "SPECI EPWA 150712Z 25018G32KT 2000 +TSRA BKN015CB 10/09 Q1014="),
                                 "code");
    m_invitation->setAlignment(Qt::AlignCenter);
    auto* invitation = new QWidget;
    auto* column = new QVBoxLayout(invitation);
    column->setSpacing(14);
    column->addStretch(2);
    column->addWidget(title, 0, Qt::AlignHCenter);
    column->addWidget(m_invitation);
    column->addWidget(example, 0, Qt::AlignHCenter);
    column->addStretch(3);
    return invitation;
}

QWidget* RealDayDialog::makeDay(RenderThread& thread) {
    auto* chosen = new ChosenReport(m_draft, m_playback, thread);
    auto* lanes = new RealDayLanes(m_draft, m_playback);
    auto* day = new QWidget;
    auto* grid = new QGridLayout(day);
    grid->setContentsMargins({});
    grid->setSpacing(12);
    grid->addWidget(m_table, 0, 0);
    grid->addWidget(chosen, 0, 1);
    grid->addWidget(lanes, 1, 0, 1, 2);
    connect(m_table, &RealDayTable::rowChosen, this, [this, chosen, lanes] {
        chosen->showRow(m_table->currentIndex().row());
        lanes->showChosen(m_table->currentIndex().row());
    });
    connect(lanes, &RealDayLanes::rowPicked, m_table, &RealDayTable::selectRow);
    return day;
}

QLayout* RealDayDialog::makeFoot() {
    auto* cancel = new QPushButton(tr("Cancel"));
    m_outcome->setAccessibleName(tr("What will be written"));
    m_write->setToolTip(plainTip(tr("Writes the day into the scenery, as one step that can be undone.")));
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_outcome, 1);
    foot->addWidget(cancel);
    foot->addWidget(m_write);
    connect(cancel, &QPushButton::clicked, this, &RealDayDialog::reject);
    connect(m_write, &QPushButton::clicked, this, &RealDayDialog::write);
    return foot;
}

void RealDayDialog::loadText(const QString& text) {
    m_draft.load([text] { return Result<QByteArray>(text.toUtf8()); });
}

void RealDayDialog::chooseFile() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open Weather Reports"), preferences::value(reportFolderKey).toString());
    if (path.isEmpty()) return;
    preferences::setValue(reportFolderKey, QFileInfo(path).path());
    m_draft.load([path] { return readFile(path); });
}

void RealDayDialog::listStations() {
    const std::vector<archive::Station>& stations = m_draft.archive()->stations;
    QStringList names;
    for (const archive::Station& station : stations)
        names << tr("%1, %n report(s)", "", static_cast<int>(station.periods.size())).arg(station.label());
    showChoices(*m_station, names, {});
}

void RealDayDialog::refresh() {
    const RealDayDraft::Planned* planned = m_draft.planned();
    const bool hasReports = m_draft.archive() && !m_draft.archive()->stations.empty();
    const bool comesIntoSight = hasReports && m_pages->currentIndex() == 0;
    m_pages->setCurrentIndex(hasReports ? 1 : 0);
    if (comesIntoSight) m_table->setFocus();
    m_invitation->setText(m_draft.archive()
                              ? messageOf({ReportCode::NoReports})
                              : tr("Paste or open METARs or a TAF, as NOAA, Ogimet, Iowa State or "
                                   "aviationweather.gov print them.\nYou see the day before anything is written."));
    m_choices->setVisible(hasReports);
    if (planned) {
        m_station->setCurrentIndex(static_cast<int>(planned->station - planned->archive->stations.data()));
        m_day->display(m_draft.choice().day.value_or(planned->plan.day));
    }
    m_outcome->setText(m_draft.isLoading() ? tr("Reading…")
                       : planned           ? RealDayWording::outcome(planned->plan)
                                           : QString());
    m_write->setEnabled(planned && !m_draft.isLoading() && !planned->plan.changesNothing());
    listFindings();
}

void RealDayDialog::listFindings() {
    constexpr int rowsInSight = 3;
    std::vector<archive::Finding> findings = m_draft.findings();
    m_findings->setVisible(!findings.empty());
    if (findings == m_listed) return;
    m_findings->clear();
    m_listed = std::move(findings);
    for (const auto& [line, diagnostic] : m_listed) {
        const QString text = tr("Line %1: %2").arg(QString::number(line), messageOf(diagnostic));
        // Here the user has only to pick one of several stations.
        const Severity severity = std::min(severityOf(diagnostic.code), Severity::Warning);
        (new QListWidgetItem(theme::iconOf(severity), text, m_findings))->setToolTip(plainTip(text));
    }
    m_findings->setFixedHeight(m_findings->sizeHintForRow(0) * std::min(m_findings->count(), rowsInSight) + 4);
}

/// To the report that stands nearest to it.
void RealDayDialog::goToLine(std::size_t line) {
    if (!m_draft.planned()) return;
    const std::vector<metar::Period>& periods = m_draft.planned()->station->periods;
    const auto nearest = std::ranges::min_element(
        periods, {}, [=](const metar::Period& each) { return std::max(each.line, line) - std::min(each.line, line); });
    m_table->selectRow(static_cast<int>(nearest - periods.begin()));
}

void RealDayDialog::write() {
    const auto timed = std::ranges::count_if(scenery::keysOf(m_session.contents()),
                                             [](const scenery::WeatherKey& key) { return key.time.has_value(); });
    const QString question =
        tr("The scenery has %n timed key(s). Replace them with this day?", "", static_cast<int>(timed));
    if (timed > 0 && ask(this, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
    if (!m_draft.planned() || !isVisible()) return;
    // The plan that is shown may be a moment behind the last choice.
    const auto prepare = [archive = m_draft.planned()->archive, station = m_draft.planned()->station,
                          setting = m_draft.setting(), choice = m_draft.choice()] {
        scenery::RealDayPlan plan = scenery::planDay(*station, setting, choice);
        scenery::ParsedCellCache texts = scenery::prepareDay(plan);
        return std::pair(std::move(plan), std::move(texts));
    };
    const auto prepared = waitFor(this, tr("Preparing the keys…"), prepare);
    if (!prepared) return tell(this, messageOf(prepared.error()));
    if (!isVisible()) return;
    std::optional<Diagnostic> refusal;
    const bool isWritten = m_session.edit(tr("Write a real day"), [&](Document& document) {
        const Result<std::size_t> written =
            scenery::writeDay(document, prepared->first, scenery::TimedKeys::Replace, prepared->second);
        if (!written) refusal = written.error();
        return written.map([](std::size_t /*keys*/) {});
    });
    if (isWritten) accept();
    if (refusal) tell(this, messageOf(*refusal));
}

} // namespace welkin
