#pragma once

#include "model/open77/authority/Lab.h"

#include <QAbstractTableModel>

namespace welkin {

/// The lab's players, one a row, as text that can be edited.
class PlayerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Latency, Jitter, Joins, Save, Moves, Jumps, ColumnCount };
    static constexpr int mostPlayers = 100;

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<authority::LabPlayer>& players() const { return m_players; }
    /// Each new player differs from the last.
    void addPlayer();
    void removePlayer(int row);
    void showJumps(const std::vector<authority::LabTrace>& traces);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_players.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void edited();
    /// What the cell takes, when it was given something else.
    void refused(const QString& hint);

private:
    std::vector<authority::LabPlayer> m_players;
    QList<qsizetype> m_jumps;
};

} // namespace welkin
