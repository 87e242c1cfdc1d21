#include "editor/panels/open77/history/HistoryView.h"

#include "editor/panels/open77/history/HistoryExport.h"
#include "editor/panels/open77/history/HistoryModel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "netsync/history/HistoryText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>

namespace welkin {
namespace {

struct KindChoice {
    const char* name;
    std::set<net::HistoryKind> kinds;
};

const std::vector<KindChoice>& kindChoices() {
    using enum net::HistoryKind;
    static const std::vector<KindChoice> choices{
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "All kinds"), {}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Changes"), {Change}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Random weather"), {Draw}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Edits of the plan"), {Plan}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Refusals"), {Refusal}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Logins and keys"), {Login, Keys}},
        {QT_TRANSLATE_NOOP("welkin::HistoryView", "Starts, stops and reloads"), {Start, Stop, Reload}}};
    return choices;
}

QLineEdit* historyField(const QString& name, const QString& placeholder, const QString& tip) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    field->setToolTip(plainTip(tip));
    field->setClearButtonEnabled(true);
    field->setMaxLength(200);
    return field;
}

} // namespace

HistoryView::HistoryView(LiveSession& live)
    : m_live(live), m_model(new HistoryModel(this)),
      m_words(historyField(tr("Search the history"), tr("Search"),
                           tr("Finds the entries that have all of these words. Put a phrase in double quotes."))),
      m_time(historyField(tr("Real time of the entries"), tr("Real time"),
                          tr("On this computer's clock. 03:00 shows 15 minutes on either side of it, 2027-01-04 a "
                             "day, and 22:00..06:00 a stretch."))),
      m_kind(choiceBox(tr("Kind of the entries"))), m_scope(choiceBox(tr("Bucket of the entries"))),
      m_export(iconButton("save", tr("Export these entries as CSV"))), m_table(new QTableView), m_notice(hintLabel()) {
    for (const KindChoice& choice : kindChoices()) m_kind->addItem(tr(choice.name));
    for (QComboBox* filter : {m_kind, m_scope}) filter->setToolTip(filter->accessibleName());
    m_scope->addItem(tr("All buckets"));
    layOut();

    m_typing.setSingleShot(true);
    m_typing.setInterval(std::chrono::milliseconds(200));
    connect(&m_typing, &QTimer::timeout, this, &HistoryView::search);
    for (const QLineEdit* field : {m_words, m_time}) {
        connect(field, &QLineEdit::textChanged, &m_typing, qOverload<>(&QTimer::start));
        connect(field, &QLineEdit::returnPressed, this, &HistoryView::search);
    }
    for (const QComboBox* box : {m_kind, m_scope})
        connect(box, &QComboBox::currentIndexChanged, this, &HistoryView::search);
    connect(m_export, &QToolButton::clicked, this, &HistoryView::exportFile);
    connect(m_model, &HistoryModel::answered, this, [this] {
        say(m_model->rowCount() == 0 ? tr("The history has no such entry.") : QString());
        m_export->setEnabled(m_model->rowCount() > 0);
    });
    connect(m_model, &HistoryModel::refused, this, [this](const std::string& refusal) {
        say(m_live.lacksIdentity() ? tr("Reading the history needs an identity that the server's ACL lists.")
                                   : historyRefusalText(refusal));
    });
    // Whoever has scrolled down goes on reading the same rows.
    connect(m_model, &HistoryModel::rowsInserted, this, [this](const QModelIndex&, int first, int last) {
        QScrollBar* bar = m_table->verticalScrollBar();
        if (first > 0 || bar->value() == 0) return;
        bar->setMaximum(bar->maximum() + last + 1);
        bar->setValue(bar->value() + last + 1);
    });
    connect(&live, &LiveSession::linkChanged, this, &HistoryView::search);
    InSight::refresh(m_scope, [this] { listScopes(); }).after(&live, &LiveSession::changed);
    InSight::follow(this, [this](bool inSight) {
        m_isInSight = inSight;
        search();
    });
    search();
}

void HistoryView::layOut() {
    const int character = fontMetrics().horizontalAdvance(u'0');
    auto* controls = new QHBoxLayout;
    controls->setSpacing(4);
    const std::initializer_list<std::pair<QWidget*, int>> shares{{m_words, 5}, {m_time, 4}, {m_kind, 4}, {m_scope, 4}};
    for (const auto& [control, share] : shares) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(8 * character);
        controls->addWidget(control, share);
    }
    controls->addWidget(m_export);
    m_kind->view()->setMinimumWidth(30 * character);
    m_scope->view()->setMinimumWidth(24 * character);

    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("History"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->resizeSection(HistoryModel::Time, fontMetrics().horizontalAdvance("0000-00-00 00:00:00") + 2 * character);
    header->resizeSection(HistoryModel::Who, 16 * character);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(controls);
    layout->addWidget(m_notice);
    layout->addWidget(m_table, 1);
}

/// A bucket stays in the list when its override is cleared, since its history does.
void HistoryView::listScopes() {
    if (!m_live.link()) return;
    const auto list = [this](authority::ScopeId scope) {
        const QString name = QString::fromStdString(authority::scopeName(scope));
        const QString title = m_live.titleOf(scope);
        if (const int row = m_scope->findData(name); row >= 0) {
            if (m_scope->itemText(row) != title) m_scope->setItemText(row, title);
            return;
        }
        int row = 1;
        while (row < m_scope->count() &&
               net::scopeNamed(m_scope->itemData(row).toString().toStdString()).value() < scope)
            ++row;
        m_scope->insertItem(row, title, name);
    };
    list(m_live.chosen());
    for (const auto& each : m_live.link()->scopes()) list(each.first);
}

std::optional<net::HistoryQuery> HistoryView::query() const {
    net::HistoryQuery query{.words = QProcess::splitCommand(m_words->text()),
                            .kinds = kindChoices().at(m_kind->currentIndex()).kinds,
                            .scope = net::scopeNamed(m_scope->currentData().toString().toStdString())};
    // An entry has its bucket's number, which outlasts a name.
    for (const QString& word : QStringList(query.words)) {
        const auto bucket = query.scope ? std::nullopt : m_live.plan().plan.bucketNamed(word.toStdString());
        if (!bucket) continue;
        query.scope = net::MaybeScope(authority::ScopeId(bucket));
        query.words.removeOne(word);
    }
    const QString time = m_time->text().trimmed();
    if (!time.isEmpty() && !net::setTypedTime(query, time, QDateTime::currentDateTime())) return std::nullopt;
    return query;
}

void HistoryView::search() {
    m_typing.stop();
    m_export->setEnabled(false);
    const std::optional<net::HistoryQuery> wanted = query();
    if (m_isInSight && m_live.link() && wanted) {
        m_model->follow(*m_live.link(), *wanted);
        say(m_model->rowCount() == 0 ? tr("Waiting for the server…") : QString());
        return;
    }
    m_model->clear();
    say(wanted ? tr("Attach to a server to see who changed what, and when.")
               : tr("Write the time as 03:00, 2027-01-04, 2027-01-04 03:00 or 22:00..06:00."));
}

void HistoryView::say(const QString& text) {
    m_notice->setText(text);
    m_notice->setVisible(!text.isEmpty());
}

void HistoryView::exportFile() {
    const QString path = QFileDialog::getSaveFileName(this, HistoryExport::tr("Export the History"),
                                                      QStringLiteral("history.csv"), tr("CSV files (*.csv)"));
    const std::optional<net::HistoryQuery> wanted = query();
    if (!path.isEmpty() && wanted && m_live.link()) new HistoryExport(*m_live.link(), *wanted, path, this);
}

} // namespace welkin
