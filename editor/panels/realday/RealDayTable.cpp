#include "editor/panels/realday/RealDayTable.h"

#include "editor/panels/realday/RealDayDraft.h"
#include "editor/panels/realday/RealDayWording.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/files/Sources.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace welkin {

using scenery::RealDayPlan;

RealDayTableModel::RealDayTableModel(const RealDayDraft& draft, Celsius air, QObject* parent)
    : QAbstractTableModel(parent), m_draft(draft), m_air(air) {
    connect(&draft, &RealDayDraft::replaced, this, &RealDayTableModel::refresh);
    connect(&draft, &RealDayDraft::changed, this, &RealDayTableModel::refresh);
}

void RealDayTableModel::refresh() {
    const int count = m_draft.planned() ? static_cast<int>(m_draft.planned()->plan.rows.size()) : 0;
    if (count != m_rowCount) {
        beginResetModel();
        m_rowCount = count;
        endResetModel();
    } else if (count > 0) {
        emit dataChanged(index(0, 0), index(count - 1, ColumnCount - 1));
    }
}

QVariant RealDayTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Hour"),   tr("Kind"), tr("Weather"), tr("Visibility"),
                       tr("Clouds"), tr("Wind"), tr("Air"),     tr("Becomes")}
        .value(section);
}

QVariant RealDayTableModel::data(const QModelIndex& index, int role) const {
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

QString RealDayTableModel::textAt(const QModelIndex& index) const {
    const RealDayDraft::Planned& planned = *m_draft.planned();
    const RealDayPlan::Row& row = planned.plan.rows.at(index.row());
    switch (index.column()) {
    case Hour: return RealDayWording::hour(planned.plan, row.time);
    case Kind: return RealDayWording::kind(planned.station->periods.at(index.row()));
    case Weather: return RealDayWording::weather(row, m_air);
    case Visibility: return RealDayWording::visibility(row);
    case Clouds: return RealDayWording::clouds(row);
    case Wind: return RealDayWording::wind(row);
    case Temperature: return RealDayWording::temperature(row);
    default: return RealDayWording::use(row.use);
    }
}

QColor RealDayTableModel::colourAt(const QModelIndex& index) const {
    const RealDayPlan::Use use = m_draft.planned()->plan.rows.at(index.row()).use;
    if (use != RealDayPlan::Use::Start && use != RealDayPlan::Use::Key) return theme::faint;
    if (index.column() == Use) return use == RealDayPlan::Use::Start ? theme::green : theme::accent;
    return index.column() == Hour || index.column() == Weather ? theme::text : theme::dim;
}

Qt::ItemFlags RealDayTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Hour);
}

bool RealDayTableModel::setData(const QModelIndex& index, const QVariant& /*value*/, int role) {
    if (role != Qt::CheckStateRole) return false;
    emit boxClicked(index.row());
    return true;
}

RealDayTable::RealDayTable(RealDayDraft& draft, Celsius air) : m_draft(draft) {
    auto* rows = new RealDayTableModel(draft, air, this);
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
    connect(rows, &RealDayTableModel::boxClicked, this, &RealDayTable::toggle);
    connect(rows, &QAbstractItemModel::modelReset, this, &RealDayTable::showNewRows);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RealDayTable::rowChosen);
}

void RealDayTable::showNewRows() {
    const RealDayDraft::Planned* planned = m_draft.planned();
    if (!planned) return;
    const std::vector<metar::Period>& periods = planned->station->periods;
    const auto observations = std::ranges::count(periods, metar::Period::Kind::Observed, &metar::Period::kind);
    setColumnHidden(RealDayTableModel::Kind, observations == std::ssize(periods));
    setColumnHidden(RealDayTableModel::Temperature, observations == 0);

    // Measuring every row would take too long, so the columns get room to spare.
    constexpr int spare = 12;
    horizontalHeader()->setResizeContentsPrecision(40);
    for (int column = 0; column < RealDayTableModel::ColumnCount; ++column)
        setColumnWidth(column,
                       std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)) + spare);
    const auto widen = [&](int column, const QString& text, int room) {
        setColumnWidth(column, std::max(columnWidth(column), fontMetrics().horizontalAdvance(text) + room));
    };
    const std::vector<RealDayPlan::Row>& rows = planned->plan.rows;
    widen(RealDayTableModel::Hour, RealDayWording::hour(planned->plan, rows.back().time + wholeDay), 3 * spare);
    widen(RealDayTableModel::Use, RealDayWording::use(RealDayPlan::Use::NoChange), spare);
    for (const int column : {RealDayTableModel::Weather, RealDayTableModel::Clouds})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);

    const auto start = std::ranges::find(rows, RealDayPlan::Use::Start, &RealDayPlan::Row::use);
    const int row = start == rows.end() ? 0 : static_cast<int>(start - rows.begin());
    selectRow(row);
    scrollTo(model()->index(row, 0), PositionAtCenter);
}

void RealDayTable::toggle(int row) {
    std::vector<int> rows{row};
    if (selectionModel()->isSelected(model()->index(row, 0)))
        for (const QItemSelectionRange& range : selectionModel()->selection())
            for (int each = range.top(); each <= range.bottom(); ++each) rows.push_back(each);
    m_draft.setUsed(rows, !m_draft.choice().isUsed.at(row));
}

void RealDayTable::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        toggle(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

} // namespace welkin
