#pragma once

#include "netsync/history/HistorySearch.h"

#include <QCoreApplication>

#include <deque>

namespace welkin::net {

/// Entries that make room only for each other: a row of files that are appended to, of which the oldest is deleted.
class HistoryShelf {
    Q_DECLARE_TR_FUNCTIONS(HistoryShelf)

public:
    struct Size {
        int entriesPerFile;
        std::size_t fullFiles; ///< Beside the one that is being filled.
    };

    HistoryShelf(QString name, Size size) : m_name(std::move(name)), m_size(size) {}

    /// Goes on from the files that are there, in place of what it held. Until then it is only in memory.
    tl::expected<void, QString> keepIn(const QString& folder);
    void add(const HistoryEntry& entry);
    /// Hands the new lines to the system, so that they outlive this process.
    tl::expected<void, QString> write();

    const std::deque<HistorySegment>& segments() const { return m_segments; }

private:
    void beginSegment(std::int64_t number);
    tl::expected<void, QString> write(const HistorySegment& segment) const;

    QString m_name;
    Size m_size;
    QString m_folder;
    std::deque<HistorySegment> m_segments; ///< The last one is always in memory.
    qsizetype m_entriesInLast = 0;
    bool m_isWritten = true;
};

} // namespace welkin::net
