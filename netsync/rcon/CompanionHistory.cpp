#include "netsync/rcon/CompanionHistory.h"

#include "model/open77/plan/Spells.h"
#include "netsync/history/HistoryLine.h"
#include "netsync/history/HistorySearch.h"
#include "netsync/history/HistoryText.h"

namespace welkin::rcon {
namespace {

using net::HistoryKind;

/// Several times what the companion keeps.
constexpr qsizetype mostRememberedBytes = 2 << 20;

/// `detail` is the time of day, the rate, the flags and the weather.
QString changeText(authority::ScopeId scope, const QString& reason, const QString& detail) {
    const QString flags = detail.section(u' ', 2, 2);
    const authority::Snapshot after{.bucket = scope,
                                    .timeOfDay = Seconds(detail.section(u' ', 0, 0).toInt()),
                                    .rate = detail.section(u' ', 1, 1).toDouble(),
                                    .frozen = flags.contains(u'f'),
                                    .weather = detail.section(u' ', 3).toStdString(),
                                    .randomWeather = !flags.contains(u'p')};
    const net::Differences parts = net::partSetBy(reason.toStdString()).value_or(net::Differences());
    const QString text = reason == u"bucket_cleared" ? net::describe({.before = after})
                                                     : net::describe(after, parts, flags.contains(u'n'));
    return QStringLiteral("%1 (%2)").arg(text, reason);
}

std::optional<net::HistoryEntry> companionEntryIn(const QString& line) {
    const QStringList fields = line.split(u'|');
    if (fields.size() != 6 || fields[0].toLongLong() <= 0 || fields[1].toLongLong() < 0) return std::nullopt;
    const QString& reason = fields[3];
    const QString& detail = fields[5];
    const qint64 number = fields[0].toLongLong();
    const authority::ScopeId scope = fields[4].isEmpty() ? authority::ScopeId() : fields[4].toUInt();
    net::HistoryEntry entry{.number = number,
                            .time = QDateTime::fromMSecsSinceEpoch(number - fields[1].toLongLong(), Qt::UTC),
                            .scope = scope ? net::MaybeScope(scope) : std::nullopt,
                            .who = fields[2],
                            .text = detail};
    if (reason == u"start" || reason == u"stop") {
        entry.kind = reason == u"start" ? HistoryKind::Start : HistoryKind::Stop;
        entry.text += reason == u"start" ? " has started" : " has stopped";
    } else if (reason == u"refused") {
        entry.kind = HistoryKind::Refusal;
        entry.text.prepend("Refused ");
    } else if (reason == u"plan") {
        entry.kind = HistoryKind::Plan;
    } else {
        const bool isDraw = reason == u"random_weather" || entry.who.contains(u"forecast by ");
        entry.kind = isDraw ? HistoryKind::Draw : HistoryKind::Change;
        entry.scope.emplace(scope);
        entry.text = changeText(scope, reason, detail);
    }
    const auto [cause, author] = plan::causeAndAuthorIn(entry.who.toStdString());
    if (entry.kind != HistoryKind::Plan && !author.empty()) {
        entry.who = QString::fromStdString(author);
        entry.via = QString::fromStdString(cause);
    }
    return entry;
}

} // namespace

QString CompanionHistory::commandFor(const QString& id, End end) const {
    const QString range = end == End::Newer ? QString::number(m_newest) : "0 " + QString::number(m_oldest.number);
    return QStringLiteral("welkin.history %1 %2").arg(id, range);
}

void CompanionHistory::take(End end, const QString& lines, bool hasMore) {
    std::vector<net::HistoryEntry> entries;
    QByteArray stored;
    for (const QString& line : lines.split(u'\n')) {
        const std::optional<net::HistoryEntry> entry = companionEntryIn(line);
        const bool isBeyond = entry && (end == End::Newer ? entry->number > m_newest : entry->number < m_oldest.number);
        if (!isBeyond) continue;
        entries.push_back(*entry);
        stored += net::lineOfEntry(*entry);
    }
    const bool isFull = m_lines.size() > mostRememberedBytes;
    if (end == End::Older || m_lines.isEmpty()) m_isWhole = !hasMore || entries.empty() || isFull;
    if (entries.empty()) return;
    // Beyond a gap, what has been read is of no use.
    if (end == End::Newer && !m_lines.isEmpty() && (hasMore || isFull)) *this = {};
    if (end == End::Older || m_lines.isEmpty()) m_oldest = entries.front();
    m_newest = std::max(m_newest, entries.back().number);
    m_lines.insert(end == End::Older ? 0 : m_lines.size(), stored);
}

std::optional<net::HistoryPage> CompanionHistory::search(const net::HistoryQuery& query) const {
    if (m_lines.isEmpty()) return net::HistoryPage();
    net::HistoryPage page = net::searchHistory({{m_oldest.number, m_newest, m_lines}}, query).value();
    const bool reachesFarEnough = query.after ? *query.after >= m_oldest.number : page.hasMore;
    if (m_isWhole || reachesFarEnough || (query.from && m_oldest.time < *query.from)) return page;
    return std::nullopt;
}

} // namespace welkin::rcon
