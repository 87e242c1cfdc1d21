#include "editor/panels/open77/history/HistoryModel.h"

#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/text/Encoding.h"
#include "netsync/history/HistoryText.h"

namespace welkin {
namespace {

constexpr int historyRowsAtOnce = 100;
constexpr int mostHistoryRows = 20'000;
constexpr qsizetype longestHistoryCell = 1000;

QString cellOfEntry(const net::HistoryEntry& entry, int column) {
    if (column == HistoryModel::Time) return net::localTimeText(entry.time).section(u' ', 0, 1);
    return printable((column == HistoryModel::Who ? net::actorText(entry) : entry.text).left(longestHistoryCell));
}

QColor colourOfEntry(const net::HistoryEntry& entry, int column) {
    using net::HistoryKind;
    if (column == HistoryModel::Time || entry.kind == HistoryKind::Draw || entry.kind == HistoryKind::Login)
        return theme::dim;
    return entry.kind == HistoryKind::Refusal && column == HistoryModel::What ? theme::red : theme::text;
}

} // namespace

void HistoryModel::follow(net::Link& link, const net::HistoryQuery& query) {
    if (&link != m_link) clear();
    m_link = &link;
    m_query = query;
    m_awaitsFirstAnswer = true;
    m_hasOlder = false;
    m_feed = std::make_unique<net::HistoryFeed>(link, query, historyRowsAtOnce);
    connect(m_feed.get(), &net::HistoryFeed::found, this, &HistoryModel::takeNewer);
    connect(m_feed.get(), &net::HistoryFeed::refused, this, [this](const std::string& refusal) {
        if (m_awaitsFirstAnswer) {
            beginResetModel();
            m_entries.clear();
            endResetModel();
        }
        emit refused(refusal);
    });
}

void HistoryModel::clear() {
    m_feed.reset();
    m_hasOlder = false;
    beginResetModel();
    m_entries.clear();
    endResetModel();
}

void HistoryModel::takeNewer(const std::vector<net::HistoryEntry>& entries) {
    if (std::exchange(m_awaitsFirstAnswer, false)) {
        beginResetModel();
        m_entries.assign(entries.rbegin(), entries.rend());
        m_hasOlder = entries.size() >= historyRowsAtOnce;
        endResetModel();
    } else if (!entries.empty()) {
        if (rowCount() > mostHistoryRows) {
            beginRemoveRows({}, mostHistoryRows, rowCount() - 1);
            m_entries.resize(mostHistoryRows);
            m_hasOlder = true;
            endRemoveRows();
        }
        beginInsertRows({}, 0, static_cast<int>(entries.size()) - 1);
        m_entries.insert(m_entries.begin(), entries.rbegin(), entries.rend());
        endInsertRows();
    }
    emit answered();
}

void HistoryModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent) || !m_link || !m_link->isAttached()) return;
    m_hasOlder = false;
    net::HistoryQuery query = m_query;
    query.before = m_entries.back().number;
    query.limit = historyRowsAtOnce;
    m_link->history(query, [this, feed = QPointer(m_feed.get()), query](const net::Link::HistoryAnswer& answer) {
        if (!feed || m_entries.back().number != query.before) return;
        if (answer) return takeOlder(*answer);
        m_hasOlder = true;
        emit refused(answer.error());
    });
}

void HistoryModel::takeOlder(const net::HistoryPage& page) {
    if (page.entries.empty()) return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.entries.size()) - 1);
    m_entries.insert(m_entries.end(), page.entries.rbegin(), page.entries.rend());
    m_hasOlder = page.hasMore;
    endInsertRows();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const net::HistoryEntry& entry = m_entries.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return cellOfEntry(entry, index.column());
    case Qt::ForegroundRole: return colourOfEntry(entry, index.column());
    case Qt::ToolTipRole:
        return plainTip(
            QStringList{net::localTimeText(entry.time), cellOfEntry(entry, Who), cellOfEntry(entry, What)}.join(u'\n'));
    default: return {};
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Real time"), tr("Who"), tr("What")}.value(section);
}

} // namespace welkin
