#include "editor/panels/open77/lab/PlayerModel.h"

#include "editor/widgets/Theme.h"
#include "model/open77/authority/Call.h"
#include "model/weather/Calendar.h"

#include <array>

namespace welkin {
namespace {

using authority::LabPlayer;

std::optional<double> wholeUpTo(const QString& text, double most) {
    return authority::wholeNumberOf(text.toStdString(), 0, most);
}

std::optional<std::vector<LabPlayer::Move>> movesIn(QString text) {
    std::vector<LabPlayer::Move> moves;
    for (const QString& word : text.replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
        const auto bucket = wholeUpTo(word.section(u'@', 0, 0), std::numeric_limits<authority::Bucket>::max());
        const auto at = wholeUpTo(word.section(u'@', 1), wholeDay.count());
        if (!bucket || !at) return std::nullopt;
        moves.push_back({Seconds(*at), static_cast<authority::Bucket>(*bucket)});
    }
    return moves;
}

bool readCell(LabPlayer& player, int column, const QString& text) {
    if (column == PlayerModel::Save) {
        player.save = parseClock(text.toStdString());
        return player.save || text.isEmpty();
    }
    if (column == PlayerModel::Moves) {
        const auto moves = movesIn(text);
        player.moves = moves.value_or(player.moves);
        return moves.has_value();
    }
    const std::optional<double> number = wholeUpTo(text, column == PlayerModel::Joins ? wholeDay.count() : 10000);
    if (number && column == PlayerModel::Joins) player.joins = Seconds(*number);
    if (number && column != PlayerModel::Joins)
        (column == PlayerModel::Latency ? player.latency : player.jitter) = Milliseconds(*number);
    return number.has_value();
}

QString cellText(const LabPlayer& player, int column) {
    switch (column) {
    case PlayerModel::Latency: return QString::number(player.latency.count());
    case PlayerModel::Jitter: return QString::number(player.jitter.count());
    case PlayerModel::Joins: return QString::number(player.joins.count());
    case PlayerModel::Save: return player.save ? QString::fromStdString(clockText(*player.save)) : QString();
    default: break;
    }
    QStringList words;
    for (const LabPlayer::Move& move : player.moves)
        words << QStringLiteral("%1@%2").arg(move.bucket).arg(move.at.count());
    return words.join(u' ');
}

} // namespace

void PlayerModel::addPlayer() {
    const int row = rowCount();
    if (row >= mostPlayers) return;
    beginInsertRows({}, row, row);
    m_players.push_back({.latency = Milliseconds(20 + row * 70 % 300),
                         .jitter = Milliseconds(row * 40 % 210),
                         .joins = Seconds(row * 7 % 60)});
    endInsertRows();
    emit edited();
}

void PlayerModel::removePlayer(int row) {
    if (row < 0 || row >= rowCount()) return;
    beginRemoveRows({}, row, row);
    m_players.erase(m_players.begin() + row);
    m_jumps.clear();
    endRemoveRows();
    emit edited();
}

void PlayerModel::showJumps(const std::vector<authority::LabTrace>& traces) {
    m_jumps.clear();
    for (const authority::LabTrace& trace : traces) m_jumps << std::ssize(trace.jumps);
    if (rowCount() > 0) emit dataChanged(index(0, Jumps), index(rowCount() - 1, Jumps));
}

QVariant PlayerModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const bool isResult = index.column() == Jumps;
    if (role == Qt::TextAlignmentRole) return Qt::AlignCenter;
    if (role == Qt::ToolTipRole) return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::ForegroundRole && isResult) return m_jumps.value(index.row()) > 0 ? theme::amber : theme::dim;
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    if (!isResult) {
        const QString text = cellText(m_players[index.row()], index.column());
        if (role == Qt::EditRole || index.column() > Joins) return text;
        return (index.column() == Joins ? tr("%1 s") : tr("%1 ms")).arg(text);
    }
    return index.row() < m_jumps.size() ? QString::number(m_jumps[index.row()]) : QString();
}

bool PlayerModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    LabPlayer player = m_players[index.row()];
    if (!readCell(player, index.column(), value.toString().trimmed())) {
        emit refused(headerData(index.column(), Qt::Horizontal, Qt::ToolTipRole).toString());
        return false;
    }
    m_players[index.row()] = player;
    emit dataChanged(index, index);
    emit edited();
    return true;
}

QVariant PlayerModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) return {};
    const std::array<std::pair<QString, QString>, ColumnCount> headers{
        {{tr("Latency"), tr("Milliseconds that a packet takes one way, from 0 to 10000.")},
         {tr("Jitter"), tr("Milliseconds that a packet may take longer, from 0 to 10000.")},
         {tr("Joins"), tr("Whole seconds into the run at which the player connects.")},
         {tr("Save"), tr("The time of day, such as 06:30, of a save that loads 5 s after joining. Empty for none.")},
         {tr("Moves"), tr("Bucket@seconds: 5@60 0@120 moves to bucket 5 after 60 s, and to 0 after 120 s.")},
         {tr("Jumps"), tr("World time-jumps in this run.")}}};
    return role == Qt::DisplayRole ? headers.at(section).first : headers.at(section).second;
}

Qt::ItemFlags PlayerModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == Jumps ? Qt::NoItemFlags : Qt::ItemIsEditable);
}

} // namespace welkin
