#include "editor/panels/open77/live/LogModel.h"

#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/text/Encoding.h"

#include <algorithm>

namespace welkin {
namespace {

constexpr qsizetype longestLogLine = 300;
constexpr qsizetype longestLogTip = 2000;

/// The calls of one Apply arrive as several changes, and are taken back as one.
bool continues(const net::LogEntry& last, const net::LogEntry& next) {
    return next.change && last.who == next.who && last.isOwn == next.isOwn && last.change->after &&
           next.change->after && next.change->before && last.change->scope() == next.change->scope() &&
           std::chrono::abs(next.change->time - last.change->time) < Milliseconds(200);
}

template <typename Lines>
auto lastChangeIn(Lines& lines) {
    return std::find_if(lines.rbegin(), lines.rend(), [](const auto& each) { return each.entry.change.has_value(); });
}

} // namespace

LogModel::Line::Line(const net::LogEntry& entry)
    : entry(entry), text(entry.time.toString(u"HH:mm:ss  ") +
                         printable(logText(entry).left(longestLogTip).simplified().left(longestLogLine))) {}

LogModel::LogModel(QObject* parent) : QAbstractListModel(parent) {
    m_flushing.setSingleShot(true);
    m_flushing.setInterval(std::chrono::milliseconds(100));
    connect(&m_flushing, &QTimer::timeout, this, &LogModel::flush);
}

void LogModel::add(const net::LogEntry& entry) {
    m_coming.push_back(entry);
    if (m_coming.size() > mostRows) m_coming.pop_front();
    if (!m_flushing.isActive()) m_flushing.start();
}

/// What scripts print about the first change may stand between the two.
bool LogModel::joinLastChange(std::deque<Line>& lines, const net::LogEntry& next) {
    const auto last = lastChangeIn(lines);
    if (last == lines.rend() || !continues(last->entry, next)) return false;
    const net::ScopeChange& first = *last->entry.change;
    net::LogEntry joined = next;
    joined.change->before =
        first.before ? std::optional(first.before->after(next.change->time - first.time)) : std::nullopt;
    *last = Line(joined);
    return true;
}

void LogModel::flush() {
    std::deque<Line> fresh;
    bool hasFreshChange = false;
    bool hasJoined = false;
    for (const net::LogEntry& entry : std::exchange(m_coming, {})) {
        if (entry.change && joinLastChange(hasFreshChange ? fresh : m_lines, entry)) {
            hasJoined = hasJoined || !hasFreshChange;
            continue;
        }
        fresh.emplace_back(entry);
        hasFreshChange = hasFreshChange || entry.change;
    }
    if (hasJoined) emit dataChanged(index(0), index(rowCount() - 1));
    const auto added = static_cast<int>(fresh.size());
    if (const int excess = rowCount() + added - mostRows; excess > 0) {
        beginRemoveRows({}, 0, excess - 1);
        m_lines.erase(m_lines.begin(), m_lines.begin() + excess);
        endRemoveRows();
    }
    if (added > 0) {
        beginInsertRows({}, rowCount(), rowCount() + added - 1);
        std::ranges::move(fresh, std::back_inserter(m_lines));
        endInsertRows();
    }
    emit flushed();
}

void LogModel::clear() {
    beginResetModel();
    m_lines.clear();
    m_coming.clear();
    endResetModel();
}

const net::ScopeChange* LogModel::changeAt(const QModelIndex& index) const {
    if (!index.isValid()) return nullptr;
    const std::optional<net::ScopeChange>& change = m_lines.at(index.row()).entry.change;
    return change ? &*change : nullptr;
}

QModelIndex LogModel::lastChangeOf(authority::ScopeId scope) const {
    for (int row = rowCount() - 1; row >= 0; --row)
        if (const net::ScopeChange* change = changeAt(index(row)); change && change->scope() == scope)
            return index(row);
    return {};
}

std::vector<net::LogEntry> LogModel::othersChangesFrom(const QModelIndex& index) const {
    const authority::ScopeId scope = changeAt(index)->scope();
    std::vector<net::LogEntry> entries;
    for (int row = index.row(); row < rowCount(); ++row) {
        const net::LogEntry& entry = m_lines[row].entry;
        if (entry.change && entry.change->scope() == scope && !entry.isOwn && entry.who != net::actors::scheduler)
            entries.push_back(entry);
    }
    return entries;
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto& [entry, text] = m_lines.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::ToolTipRole: return plainTip(logText(entry).left(longestLogTip));
    case Qt::ForegroundRole: return entry.isTrouble ? theme::red : entry.change ? theme::text : theme::dim;
    default: return {};
    }
}

} // namespace welkin
