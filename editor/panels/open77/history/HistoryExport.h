#pragma once

#include "netsync/history/HistoryFeed.h"

#include <QProgressDialog>
#include <QSaveFile>

namespace welkin {

/// Writes all that a query finds to a CSV file, which appears only once it is whole. It says how that ended, and
/// deletes itself.
class HistoryExport : public QProgressDialog {
    Q_OBJECT

public:
    HistoryExport(net::Link& link, const net::HistoryQuery& query, const QString& path, QWidget* parent);

private:
    void write(const std::vector<net::HistoryEntry>& entries, bool isLast);
    void fail(const QString& why);
    void finish();

    QSaveFile m_file;
    net::HistoryFeed m_feed;
    int m_count = 0;
};

/// What the user can do about a refusal to show the history.
QString historyRefusalText(const std::string& refusal);

} // namespace welkin
