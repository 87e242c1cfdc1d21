#include "editor/panels/open77/live/LogView.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/LogModel.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/text/Encoding.h"

#include <QListView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace welkin {
namespace {

/// A list wraps every row anew for each one that is added, unless their heights are remembered.
class RememberedHeights : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (m_sizes.size() > 4 * qsizetype{LogModel::mostRows}) m_sizes.clear();
        QSize& size = m_sizes[{index.data().toString(), option.rect.width()}];
        if (!size.isValid()) size = QStyledItemDelegate::sizeHint(option, index);
        return size;
    }

private:
    mutable QHash<std::pair<QString, int>, QSize> m_sizes;
};

} // namespace

LogView::LogView(LiveSession& live)
    : Group(tr("Log")), m_live(live), m_log(new LogModel(this)), m_revert(iconButton("reset", tr("Revert"))),
      m_list(new QListView) {
    m_revert->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setRole(*m_revert, "choice");
    addBesideTitle(m_revert);
    add(m_list);
    m_list->setModel(m_log);
    m_list->setItemDelegate(new RememberedHeights(m_list));
    m_list->setAccessibleName(tr("Log of changes"));
    m_list->setToolTip(plainTip(tr("Select a change to take it back with Revert.")));
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setPlaceholder(*m_list, tr("Each change appears here with who made it, if the server lists your identity."));

    // The end stays in view, unless the user has scrolled away from it.
    QScrollBar* bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int, int newEnd) mutable {
        const bool wasAtEnd = bar->value() >= end;
        end = newEnd;
        if (wasAtEnd) bar->setValue(newEnd);
    });
    connect(&live, &LiveSession::logged, m_log, &LogModel::add);
    connect(&live, &LiveSession::failed, this,
            [this](const QString& why) { m_log->add({.text = why, .isTrouble = true}); });
    connect(&live, &LiveSession::linkChanged, m_log, &LogModel::clear);
    connect(&live, &LiveSession::changed, this, &LogView::followChoice);
    connect(m_log, &LogModel::flushed, this, &LogView::display);
    // A selected row that scrolls out of the log must not hand its selection to the next.
    connect(m_log, &LogModel::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int, int last) {
        if (m_list->currentIndex().row() <= last + 1) m_list->selectionModel()->clear();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LogView::followSelection);
    connect(m_revert, &QToolButton::clicked, this, &LogView::revert);
}

QModelIndex LogView::selected() const {
    return m_list->selectionModel()->selectedIndexes().value(0);
}

QModelIndex LogView::toRevert() const {
    return selected().isValid() ? selected() : m_log->lastChangeOf(m_live.chosen());
}

QString LogView::whyNotRevert(const QModelIndex& row) const {
    const net::ScopeChange* change = m_log->changeAt(row);
    if (!row.isValid()) return tr("The log has no change to %1.").arg(m_live.titleOf(m_live.chosen()));
    if (change && change->scope() != m_live.chosen())
        return tr("That change was to %1. Choose that bucket to take it back.").arg(m_live.titleOf(change->scope()));
    const auto calls = change ? net::revertingCalls(*change, net::steadyNow()) : std::vector<authority::Call>();
    return calls.empty() ? tr("Select a change to take back.") : m_live.whyNot(calls);
}

bool LogView::mayRevert(const QModelIndex& row) {
    constexpr std::size_t mostListed = 5;
    const std::vector<net::LogEntry> others = m_log->othersChangesFrom(row);
    if (others.empty()) return true;
    QStringList lines;
    for (const net::LogEntry& entry : std::span(others).last(std::min(others.size(), mostListed)))
        lines << printable(logText(entry).left(200));
    const QString question =
        tr("Someone else has changed this bucket, and Revert may take that back:\n\n%1\n\nRevert all the same?");
    return ask(this, question.arg(lines.join(u'\n')), QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

void LogView::revert() {
    m_log->flush();
    const QModelIndex row = toRevert();
    if (!whyNotRevert(row).isEmpty()) return;
    // A copy, since the log goes on while the question is open.
    const net::ScopeChange change = *m_log->changeAt(row);
    if (!mayRevert(row)) return;
    m_live.send(net::revertingCalls(change, net::steadyNow()));
    m_list->clearSelection();
}

/// Selecting a change chooses its scope, unless that would discard a draft.
void LogView::followSelection() {
    const net::ScopeChange* change = m_log->changeAt(selected());
    if (change && change->scope() != m_chosen && m_live.draft().isEmpty()) {
        m_chosen = change->scope();
        m_live.choose(m_chosen);
    }
    display();
}

void LogView::followChoice() {
    if (m_chosen != m_live.chosen()) {
        m_chosen = m_live.chosen();
        const net::ScopeChange* change = m_log->changeAt(selected());
        if (!change || change->scope() != m_chosen) m_list->clearSelection();
    }
    display();
}

void LogView::display() {
    const QModelIndex row = toRevert();
    const QString why = whyNotRevert(row);
    m_revert->setEnabled(why.isEmpty());
    m_revert->setToolTip(plainTip(why.isEmpty() ? tr("Take back: %1").arg(net::describe(*m_log->changeAt(row))) : why));
}

} // namespace welkin
