#include "editor/panels/engine1681/table/EntryTable.h"

#include "editor/core/Session.h"
#include "editor/panels/options/UnfixedRow.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TypedValue.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/tree/LiteralPath.h"

#include <QHeaderView>

#include <cmath>

namespace welkin {

EntryTable::EntryTable(Session& session) : QTableWidget(0, ColumnCount), m_session(session) {
    setAccessibleName(tr("Entries"));
    setHorizontalHeaderLabels({tr("Kind"), tr("Weight"), tr("Weakest"), tr("Strongest"), tr("Share")});
    for (int column = 0; column < ColumnCount; ++column)
        horizontalHeaderItem(column)->setToolTip(plainTip(meaningOf(column)));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(KindColumn, QHeaderView::Stretch);
    horizontalHeader()->moveSection(ShareColumn, WeightColumn + 1);
    verticalHeader()->hide();
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    connect(this, &QTableWidget::cellChanged, this, &EntryTable::write);
}

void EntryTable::display(TreePath path, std::vector<ambient::WeatherEntry> entries) {
    m_path = std::move(path);
    m_entries = std::move(entries);
    const QSignalBlocker silent(this);
    setRowCount(static_cast<int>(m_entries.size()));
    const auto number = [this](double value) {
        return fromUtf8(javaScriptText(value)).replace(u'.', locale().decimalPoint());
    };
    double total = 0;
    for (const ambient::WeatherEntry& entry : m_entries) total += entry.weight;
    for (int row = 0; const ambient::WeatherEntry& entry : m_entries) {
        const ambient::IntensityRange range = entry.intensity.value_or(ambient::IntensityRange());
        const std::array texts{fromUtf8(entry.kind), number(entry.weight), number(range.low), number(range.high),
                               number(total > 0 ? std::round(entry.weight / total * 1000) / 10 : 0) + u'%'};
        for (int column = 0; column < ColumnCount; ++column) {
            if (!item(row, column)) setItem(row, column, new QTableWidgetItem);
            // Clear weather has no strength.
            const bool applies = (column != LowColumn && column != HighColumn) || entry.kind != ambient::clearKind;
            item(row, column)->setText(applies ? texts.at(column) : QString());
            const QString reason = whyUnfixed(writtenAt(row, column));
            item(row, column)->setToolTip(plainTip(reason.isEmpty() ? meaningOf(column) : reason));
            item(row, column)->setFlags(applies && reason.isEmpty() ? QTableWidgetItem().flags() : Qt::NoItemFlags);
        }
        ++row;
    }
}

QString EntryTable::meaningOf(int column) {
    if (column == KindColumn) return tr("The weather's name: clear, rain, snow, ash, fog, or one of your own.");
    if (column == WeightColumn) return tr("How often it is rolled, against the other weights of this list. From 0 up.");
    if (column == ShareColumn) return tr("Its part of all the weights. Type a share such as 20% to set its weight.");
    return tr("Each slot picks its strength at random between the weakest and the strongest. From 0 to 1.");
}

void EntryTable::addEntry() {
    if (m_session.edit(tr("Add entry"), [this](Document& document) {
            return ambient::addEntry(document, m_path, m_entries.size(), {std::string(ambient::clearKind), 1});
        }))
        setCurrentCell(rowCount() - 1, KindColumn);
}

void EntryTable::removeEntry() {
    if (currentRow() < 0) return;
    m_session.edit(tr("Remove entry"),
                   [this](Document& document) { return ambient::removeEntry(document, m_path, currentRow()); });
}

void EntryTable::moveEntry(int by) {
    const int from = currentRow();
    if (from < 0 || from + by < 0 || from + by >= rowCount()) return;
    if (m_session.edit(tr("Move entry"),
                       [&](Document& document) { return ambient::exchangeEntries(document, m_path, from, from + by); }))
        setCurrentCell(from + by, KindColumn);
}

/// The outermost value on the way to a cell that is unfixed, if any is.
const Literal* EntryTable::writtenAt(int row, int column) const {
    const Literal* value = m_session.document().valueAt(m_path);
    const char* field = column == KindColumn                          ? "kind"
                        : column == LowColumn || column == HighColumn ? "intensity"
                                                                      : "weight";
    for (const PathStep& step : PathSteps{row, field, column == HighColumn ? 1 : 0})
        if (const Literal* inner = value ? welkin::childAt(*value, step) : nullptr) value = inner;
    return value;
}

void EntryTable::write(int row, int column) {
    const QString typed = item(row, column)->text().trimmed();
    if (column == KindColumn) {
        m_session.edit(horizontalHeaderItem(column)->text(), [&](Document& document) {
            return ambient::setEntryKind(document, m_path, row, typed.toStdString());
        });
        return;
    }
    const bool isShare = column == ShareColumn || (column == WeightColumn && typed.endsWith(u'%'));
    const Notation notation = isShare || column == WeightColumn ? Notation::Plain : Notation::Fraction;
    const std::optional<double> number = typedNumber(typed, locale(), notation, isShare ? "%" : "");
    if (!number) {
        sayNotANumber(*this, typed, notation);
        display(m_path, m_entries);
        return;
    }
    if (isShare) {
        m_session.edit(tr("Share"), [&](Document& document) {
            return ambient::setEntryShare(document, m_path, row, *number / 100);
        });
        return;
    }
    // A typed 7% is to be written 0.07, without what the division leaves in the last digits.
    writeNumber(row, column, QString::number(*number, 'g', 15).toDouble());
}

void EntryTable::writeNumber(int row, int column, double number) {
    ambient::IntensityRange range = m_entries.at(row).intensity.value_or(ambient::IntensityRange());
    if (column == LowColumn) range.low = number;
    if (column == HighColumn) range.high = number;
    m_session.edit(horizontalHeaderItem(column)->text(), [&](Document& document) {
        return column == WeightColumn ? ambient::setEntryWeight(document, m_path, row, number)
                                      : ambient::setEntryIntensity(document, m_path, row, range);
    });
}

} // namespace welkin
