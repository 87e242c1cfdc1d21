#include "editor/panels/days/DayTable.h"

#include "editor/panels/days/DayDraft.h"
#include "editor/panels/days/DayWording.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/files/Sources.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace welkin {

using scenery::DayPlan;

DayTableModel::DayTableModel(const DayDraft& draft, Celsius air, QObject* parent)
    : QAbstractTableModel(parent), m_draft(draft), m_air(air) {
    connect(&draft, &DayDraft::replaced, this, &DayTableModel::refresh);
    connect(&draft, &DayDraft::changed, this, &DayTableModel::refresh);
}

void DayTableModel::refresh() {
    const int count = m_draft.planned() ? static_cast<int>(m_draft.planned()->plan.rows.size()) : 0;
    if (count != m_rowCount) {
        beginResetModel();
        m_rowCount = count;
        endResetModel();
    } else if (count > 0) {
        emit dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
    }
}

QVariant DayTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Hour"),   tr("Kind"), tr("Weather"), tr("Visibility"),
                       tr("Clouds"), tr("Wind"), tr("Air"),     tr("Becomes")}
        .value(section);
}

QVariant DayTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || !m_draft.planned()) return {};
    switch (role) {
    case Qt::DisplayRole: return textAt(index);
    case Qt::ForegroundRole: return colourAt(index);
    case Qt::ToolTipRole:
        return plainTip(textAt(index) + u'\n' + excerptOf(m_draft.planned()->station->periods.at(index.row()).text));
    case Qt::CheckStateRole:
        if (index.column() != Hour) return {};
        return m_draft.choice().isUsed.at(index.row()) ? Qt::Checked : Qt::Unchecked;
    default: return {};
    }
}

QString DayTableModel::textAt(const QModelIndex& index) const {
    const DayDraft::Planned& planned = *m_draft.planned();
    const DayPlan::Row& row = planned.plan.rows.at(index.row());
    switch (index.column()) {
    case Hour: return DayWording::hour(planned.plan, row.time);
    case Kind: return DayWording::kind(planned.station->periods.at(index.row()));
    case Weather: return DayWording::weather(row, m_air);
    case Visibility: return DayWording::visibility(row);
    case Clouds: return DayWording::clouds(row);
    case Wind: return DayWording::wind(row);
    case Temperature: return DayWording::temperature(row);
    default: return DayWording::use(row.use);
    }
}

QColor DayTableModel::colourAt(const QModelIndex& index) const {
    const DayPlan::Use use = m_draft.planned()->plan.rows.at(index.row()).use;
    if (use != DayPlan::Use::Start && use != DayPlan::Use::Key) return theme::faint;
    if (index.column() == Use) return use == DayPlan::Use::Start ? theme::green : theme::accent;
    return index.column() == Hour || index.column() == Weather ? theme::text : theme::dim;
}

Qt::ItemFlags DayTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Hour);
}

bool DayTableModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role) {
    if (role != Qt::CheckStateRole) return false;
    emit boxClicked(index.row());
    return true;
}

DayTable::DayTable(DayDraft& draft, Celsius air) : m_draft(draft) {
    auto* rows = new DayTableModel(draft, air, this);
    setModel(rows);
    setAccessibleName(tr("Reports"));
    setAccessibleDescription(tr("Space leaves the selected reports out, or takes them in."));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ExtendedSelection);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    connect(rows, &DayTableModel::boxClicked, this, &DayTable::toggle);
    connect(rows, &QAbstractItemModel::modelReset, this, &DayTable::showNewRows);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DayTable::rowChosen);
}

void DayTable::showNewRows() {
    const DayDraft::Planned* planned = m_draft.planned();
    if (!planned) return;
    const std::vector<metar::Period>& periods = planned->station->periods;
    const auto observations = std::ranges::count(periods, metar::Period::Kind::Observed, &metar::Period::kind);
    setColumnHidden(DayTableModel::Kind, observations == std::ssize(periods));
    setColumnHidden(DayTableModel::Temperature, observations == 0);

    // Measuring every row would take too long, so the columns get room to spare.
    constexpr int spare = 12;
    horizontalHeader()->setResizeContentsPrecision(40);
    for (int column = 0; column < DayTableModel::ColumnCount; ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + spare);
    const auto widen = [&](int column, const QString& text, int room) {
        setColumnWidth(column, std::max(columnWidth(column), fontMetrics().horizontalAdvance(text) + room));
    };
    const std::vector<DayPlan::Row>& rows = planned->plan.rows;
    widen(DayTableModel::Hour, DayWording::hour(planned->plan, rows.back().time + wholeDay), 3 * spare);
    widen(DayTableModel::Use, DayWording::use(DayPlan::Use::NoChange), spare);
    for (const int column : {DayTableModel::Weather, DayTableModel::Clouds})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);

    const auto start = std::ranges::find(rows, DayPlan::Use::Start, &DayPlan::Row::use);
    const int row = start == rows.end() ? 0 : static_cast<int>(start - rows.begin());
    selectRow(row);
    scrollTo(model()->index(row, 0), PositionAtCenter);
}

void DayTable::toggle(int row) {
    std::vector<int> rows{row};
    if (selectionModel()->isSelected(model()->index(row, 0)))
        for (const QItemSelectionRange& range : selectionModel()->selection())
            for (int each = range.top(); each <= range.bottom(); ++each) rows.push_back(each);
    m_draft.setUsed(rows, !m_draft.choice().isUsed.at(row));
}

void DayTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        toggle(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

} // namespace welkin
