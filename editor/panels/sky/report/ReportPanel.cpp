#include "editor/panels/sky/report/ReportPanel.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/Quantities.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/section/SectionWriter.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportWeather.h"
#include "model/weather/metar/Slips.h"
#include "model/weather/taf/Taf.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QTableWidget>

namespace welkin {
namespace {

/// Passes on what is too long to lay out at once, which can only be an archive.
class ReportText : public QPlainTextEdit {
public:
    explicit ReportText(ReportPanel& panel) : m_panel(panel) {}

protected:
    void insertFromMimeData(const QMimeData* pasted) override {
        constexpr qsizetype longestText = 20'000;
        const QString text = pasted->text();
        if (text.size() > longestText)
            emit m_panel.dayWanted(text);
        else
            QPlainTextEdit::insertFromMimeData(pasted);
    }

private:
    ReportPanel& m_panel;
};

} // namespace

ReportPanel::ReportPanel(Session& session)
    : m_session(session), m_text(new ReportText(*this)), m_choice(choiceBox(tr("Which report"))),
      m_use(primaryButton(tr("Use this report"))), m_day(new QPushButton), m_groups(new QTableWidget),
      m_present(hintLabel()) {
    m_text->setAccessibleName(tr("Weather report"));
    m_text->setPlaceholderText(tr("Paste a METAR, such as\nEPWA 27015KT 3000 -RA BR BKN008 OVC015 08/06"));
    m_text->setFixedHeight(4 * fontMetrics().lineSpacing() + 14);
    m_text->setTabChangesFocus(true);
    m_choice->setToolTip(plainTip(tr("The text holds several reports. Choose the one to explain and to use.")));
    keepPlaceWhenHidden(*m_choice);
    m_use->setToolTip(plainTip(tr("Writes the report into the file, respelt where the game would misread it, in place "
                                  "of the entries that it covers.")));
    m_day->setToolTip(plainTip(tr("Shows the day that several METARs or a TAF make, and can write it as keys.")));
    m_groups->setAccessibleName(tr("Groups of the report"));
    setPlaceholder(*m_groups, tr("Paste a weather report above. Each of its groups is explained here, and you can make "
                                 "it the weather of this file."));
    m_groups->setColumnCount(3);
    m_groups->setShowGrid(false);
    m_groups->setTabKeyNavigation(false);
    m_groups->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_groups->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_groups->setSelectionMode(QAbstractItemView::SingleSelection);
    m_groups->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_groups->verticalHeader()->hide();
    m_groups->horizontalHeader()->hide();
    m_groups->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const int column : {0, 2})
        m_groups->setColumnWidth(column, fontMetrics().horizontalAdvance(QStringLiteral("00000G00KT")) + 18);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 6, 12, 12);
    rows->setSpacing(8);
    rows->addWidget(m_text);
    rows->addWidget(m_choice);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_day);
    buttons->addStretch();
    buttons->addWidget(m_use);
    rows->addLayout(buttons);
    rows->addWidget(m_groups, 1);
    rows->addWidget(makeCopyGroup());
    setFocusProxy(m_text);

    connect(m_text, &QPlainTextEdit::textChanged, this, &ReportPanel::listReports);
    connect(m_choice, &QComboBox::activated, this, &ReportPanel::explain);
    connect(m_use, &QPushButton::clicked, this, &ReportPanel::useReport);
    connect(m_day, &QPushButton::clicked, this,
            [this] { emit dayWanted(m_holdsDay ? m_text->toPlainText() : QString()); });
    for (const auto picked : {&QTableWidget::cellClicked, &QTableWidget::cellActivated})
        connect(m_groups, picked, this, &ReportPanel::pickRow);
    connect(m_groups->horizontalHeader(), &QHeaderView::sectionResized, this, &ReportPanel::fitRows);
    InSight::refresh(this, [this] { followDocument(); }).after(&session, &Session::changed);
    followDocument();
    listReports();
}

QWidget* ReportPanel::makeCopyGroup() {
    auto* group = new Group(tr("The present weather"), "presentWeather");
    m_present->setTextInteractionFlags(Qt::TextSelectableByMouse);
    group->add(m_present);
    auto* buttons = new QHBoxLayout(group->add(new QWidget));
    buttons->setContentsMargins(0, 4, 0, 0);
    const auto addButton = [&](const QString& name, const std::function<QString()>& text) {
        auto* button = new QPushButton(theme::icon("copy"), name);
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, text] {
            QApplication::clipboard()->setText(text());
            emit copied();
        });
    };
    addButton(tr("Copy as a report"), [this] { return m_present->text(); });
    addButton(tr("Copy as a section"), [this] {
        return fromUtf8(section::sectionText(section::entriesBetween({}, m_session.sky().conditions), "\n")) + u'\n';
    });
    return group;
}

void ReportPanel::followDocument() {
    const DocumentContents& contents = m_session.contents();
    m_day->setVisible(scenery::takesKeys(m_session.document()));
    m_present->setText(fromUtf8(metar::writeReport(m_session.sky().conditions, contents.air())));
    const scenery::WeatherKey* key = m_session.selectedKey();
    const std::optional<std::string>& report = key ? key->report : contents.report;
    const bool isAnother = report && report != m_filesReport;
    m_filesReport = report;
    if (isAnother && !m_using) m_text->setPlainText(fromUtf8(*report));
}

void ReportPanel::listReports() {
    // More than a month of half-hourly reports.
    constexpr qsizetype longestText = 200'000;
    constexpr std::size_t longestChoice = 60;
    const std::string text = metar::withoutPasteMarks(m_text->toPlainText().left(longestText).toStdString());
    const std::vector<std::string_view> reports = metar::splitReports(text);
    m_reports.assign(reports.begin(), reports.end());
    QStringList choices;
    for (const std::string_view report : reports)
        choices << tr("Report %1 of %2: %3")
                       .arg(QString::number(choices.size() + 1), QString::number(reports.size()),
                            fromUtf8(report.substr(0, longestChoice)).simplified());
    const int chosen = std::clamp(m_choice->currentIndex(), 0, std::max(0, static_cast<int>(choices.size()) - 1));
    showChoices(*m_choice, choices, choices.value(chosen));
    m_choice->setVisible(choices.size() > 1);
    m_holdsDay = reports.size() > 1 || taf::isForecast(text);
    m_day->setText(m_holdsDay ? tr("See the whole day…") : tr("A real day…"));
    setRole(*m_day, m_holdsDay ? "primary" : "");
    setRole(*m_use, m_holdsDay ? "" : "primary");
    explain();
}

std::string ReportPanel::chosenReport() const {
    return m_reports.empty() ? std::string() : m_reports.at(std::max(m_choice->currentIndex(), 0));
}

void ReportPanel::explain() {
    constexpr qsizetype longestReport = 2000;
    const QString text = fromUtf8(chosenReport());
    m_rows = metar::explainReport(text.left(longestReport));
    m_use->setEnabled(text.size() <= longestReport && !std::ranges::all_of(m_rows, &metar::Explanation::skipped));
    m_groups->setRowCount(static_cast<int>(m_rows.size()));
    for (int index = 0; const metar::Explanation& row : m_rows) {
        const auto fill = [&](int column, const QString& words, QColor colour) {
            auto* item = new QTableWidgetItem(words);
            item->setForeground(colour);
            m_groups->setItem(index, column, item);
        };
        fill(0, row.group, !row.correction.isEmpty() ? theme::amber : row.skipped ? theme::dim : theme::green);
        fill(1, (row.meaning + u'\n' + row.correction).trimmed(), row.skipped ? theme::dim : theme::text);
        if (row.skipped)
            fill(2, tr("skipped"), theme::faint);
        else
            fill(2,
                 row.field   ? Quantities::fullName(*row.field)
                 : row.layer ? tr("Cloud layer")
                             : QString(),
                 theme::accent);
        ++index;
    }
    fitRows();
}

void ReportPanel::fitRows() {
    m_groups->resizeRowsToContents();
    for (int row = 0; row < m_groups->rowCount(); ++row) m_groups->setRowHeight(row, m_groups->rowHeight(row) + 8);
}

void ReportPanel::useReport() {
    const std::string report = chosenReport();
    // What was pasted stays in sight, with the reasons why the file got it respelt.
    const QScopedValueRollback pasting(m_using, true);
    m_session.editSky(tr("Use report"), [&](EditableSky& target) { return target.setReport(report); });
}

void ReportPanel::pickRow(int row) {
    const metar::Explanation& picked = m_rows.at(row);
    if (picked.field) emit fieldPicked(*picked.field);
    if (picked.layer) emit layerPicked(*picked.layer);
}

} // namespace welkin
