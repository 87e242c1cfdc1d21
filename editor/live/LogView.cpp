#include "editor/live/LogView.h"

#include "editor/live/LiveSession.h"
#include "editor/live/LogModel.h"
#include "editor/widgets/Placeholder.h"
#include "editor/widgets/Plain.h"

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
        if (bar->value() >= std::exchange(end, newEnd)) bar->setValue(newEnd);
    });
    connect(&live, &LiveSession::logged, m_log, &LogModel::add);
    connect(&live, &LiveSession::failed, this,
            [this](const QString& why) { m_log->add({.text = why, .isTrouble = true}); });
    connect(&live, &LiveSession::linkChanged, m_log, &LogModel::clear);
    connect(&live, &LiveSession::changed, this, &LogView::display);
    connect(m_log, &LogModel::flushed, this, &LogView::display);
    // A selected row that scrolls out of the log must not hand its selection to the next.
    connect(m_log, &LogModel::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int, int last) {
        if (m_list->currentIndex().row() <= last + 1) m_list->selectionModel()->clear();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &LogView::display);
    connect(m_revert, &QToolButton::clicked, this, &LogView::revert);
}

const net::Change* LogView::toRevert() const {
    return m_log->changeAt(m_list->selectionModel()->selectedIndexes().value(0));
}

void LogView::revert() {
    if (const net::Change* change = toRevert()) m_live.send(net::revertingCalls(*change, net::steadyNow()));
    m_list->clearSelection();
}

void LogView::display() {
    const net::Change* change = toRevert();
    const auto calls = change ? net::revertingCalls(*change, net::steadyNow()) : std::vector<authority::Call>();
    const QString why = calls.empty() ? tr("Select a change to take back.") : m_live.whyNot(calls);
    m_revert->setEnabled(why.isEmpty());
    m_revert->setToolTip(plainTip(why.isEmpty() ? tr("Take back, at once: %1").arg(net::describe(*change)) : why));
}

} // namespace welkin
