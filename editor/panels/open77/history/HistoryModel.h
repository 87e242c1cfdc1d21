#pragma once

#include "netsync/history/HistoryFeed.h"

#include <QAbstractTableModel>

#include <deque>

namespace welkin {

/// What a query finds in a server's history, newest first. New entries come in at the top, and older ones are read as
/// the view comes near them.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Time, Who, What, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    /// The rows stay until the first answer, so that typing does not make the table flicker.
    void follow(net::Link& link, const net::HistoryQuery& query);
    void clear();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : Columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override { return !parent.isValid() && m_hasOlder; }
    void fetchMore(const QModelIndex& parent) override;

signals:
    void answered();
    void refused(const std::string& refusal);

private:
    void takeNewer(const std::vector<net::HistoryEntry>& entries);
    void takeOlder(const net::HistoryPage& page);

    QPointer<net::Link> m_link;
    net::HistoryQuery m_query;
    std::unique_ptr<net::HistoryFeed> m_feed;
    std::deque<net::HistoryEntry> m_entries;
    bool m_awaitsFirstAnswer = false;
    bool m_hasOlder = false;
};

} // namespace welkin
