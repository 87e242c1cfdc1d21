#pragma once

#include "netsync/link/Link.h"

#include <QAbstractListModel>
#include <QTimer>

#include <deque>

namespace welkin {

/// The last entries of a server's log. They are shown in batches, so that a burst costs its view one layout.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int mostRows = 500;

    explicit LogModel(QObject* parent = nullptr);

    void add(const net::LogEntry& entry);
    /// Shows what was added, without waiting for more. The changes of one Apply become one row.
    void flush();
    void clear();
    /// Null if that row tells of no change.
    const net::ScopeChange* changeAt(const QModelIndex& index) const;
    /// Invalid if the log has none.
    QModelIndex lastChangeOf(authority::ScopeId scope) const;
    /// The entries of that change and of the later ones to its scope that someone else made. The scheduler is nobody.
    std::vector<net::LogEntry> othersChangesFrom(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void flushed();

private:
    struct Line {
        explicit Line(const net::LogEntry& entry);

        net::LogEntry entry;
        QString text;
    };

    static bool joinLastChange(std::deque<Line>& lines, const net::LogEntry& next);

    std::deque<Line> m_lines;
    std::deque<net::LogEntry> m_coming;
    QTimer m_flushing;
};

} // namespace welkin
