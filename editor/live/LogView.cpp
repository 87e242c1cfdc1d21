#include "editor/live/LogView.h"

#include "editor/live/LiveSession.h"
#include "editor/widgets/Plain.h"
#include "editor/widgets/Theme.h"
#include "model/text/Encoding.h"

#include <QListWidget>
#include <QScrollBar>

namespace welkin {
namespace {

constexpr std::size_t longestLog = 500;
constexpr qsizetype longestLogLine = 2000;

/// The calls of one Apply arrive as several changes, and are taken back as one.
bool continues(const net::LogEntry& last, const net::LogEntry& next) {
    return last.change && next.change && last.who == next.who && last.change->after && next.change->after &&
           next.change->before && last.change->scope() == next.change->scope() &&
           std::chrono::abs(next.change->time - last.change->time) < Milliseconds(200);
}

} // namespace

LogView::LogView(LiveSession& live)
    : Group(tr("Log")), m_live(live), m_list(add(new QListWidget)), m_revert(iconButton("reset", tr("Revert"))) {
    m_revert->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_revert->setProperty("role", QStringLiteral("choice"));
    addBesideTitle(m_revert);
    m_list->setAccessibleName(tr("Log of changes"));
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // The end stays in view, unless the user has scrolled away from it.
    QScrollBar* bar = m_list->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int, int newEnd) mutable {
        if (bar->value() >= std::exchange(end, newEnd)) bar->setValue(newEnd);
    });
    connect(&live, &LiveSession::logged, this, &LogView::append);
    connect(&live, &LiveSession::failed, this,
            [this](const QString& why) { append({.text = why, .isTrouble = true}); });
    connect(&live, &LiveSession::changed, this, &LogView::displayRevert);
    connect(&live, &LiveSession::linkChanged, this, [this] {
        m_list->clear();
        m_entries.clear();
    });
    connect(m_list, &QListWidget::itemSelectionChanged, this, &LogView::displayRevert);
    connect(m_revert, &QToolButton::clicked, this, [this] {
        m_live.send(reverting());
        m_list->clearSelection();
    });
}

void LogView::append(net::LogEntry entry) {
    if (!m_entries.empty() && continues(m_entries.back(), entry)) {
        const net::Change& first = *m_entries.back().change;
        entry.change->before =
            first.before ? std::optional(first.before->after(entry.change->time - first.time)) : std::nullopt;
        m_entries.back() = entry;
    } else {
        m_entries.push_back(entry);
        m_list->addItem(QString());
    }
    const QString text = entry.change ? net::describe(*entry.change) : entry.text;
    const QString line = (entry.who.isEmpty() ? text : tr("%1 · %2").arg(entry.who, text)).left(longestLogLine);
    QListWidgetItem* item = m_list->item(m_list->count() - 1);
    item->setText(entry.time.toString(u"HH:mm:ss  ") + printable(line.simplified().left(300)));
    item->setToolTip(plainTip(line));
    item->setForeground(entry.isTrouble ? theme::red : entry.change ? theme::text : theme::dim);
    if (m_entries.size() > longestLog) {
        const QSignalBlocker silent(m_list);
        m_entries.pop_front();
        delete m_list->takeItem(0);
    }
    displayRevert();
}

std::vector<authority::Call> LogView::reverting() const {
    const QList<QListWidgetItem*> selected = m_list->selectedItems();
    const auto entry = selected.isEmpty() ? std::find_if(m_entries.rbegin(), m_entries.rend(),
                                                         [](const auto& each) { return each.change.has_value(); })
                                          : m_entries.rend() - 1 - m_list->row(selected[0]);
    if (entry == m_entries.rend() || !entry->change) return {};
    return net::revertingCalls(*entry->change, net::steadyNow());
}

void LogView::displayRevert() {
    const std::vector<authority::Call> calls = m_live.link() ? reverting() : std::vector<authority::Call>();
    QString why = calls.empty() ? tr("Select a change to take back.") : QString();
    for (const authority::Call& call : calls)
        if (why.isEmpty()) why = m_live.link()->whyNot(call);
    m_revert->setEnabled(why.isEmpty());
    m_revert->setToolTip(plainTip(why.isEmpty() ? tr("Take back the selected change, or else the last one, in %1.")
                                                      .arg(net::scopeTitle(authority::bucketOf(calls[0].bucket())))
                                                : why));
}

} // namespace welkin
