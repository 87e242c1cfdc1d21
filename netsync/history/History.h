#pragma once

#include "netsync/history/HistoryShelf.h"
#include "netsync/link/Link.h"
#include "netsync/link/TokenBucket.h"

#include <QThreadPool>
#include <QTimer>

namespace welkin::net {

/// What was done on a server, and by whom.
class History : public QObject {
    Q_OBJECT

public:
    /// Each is bounded by itself, so that no number of lesser entries pushes out what a person has changed.
    enum class Shelf { People, Routine, Strangers };

    static constexpr HistoryShelf::Size usualSize{10'000, 100};

    explicit History(QObject* parent = nullptr, HistoryShelf::Size size = usualSize);
    ~History() override;

    /// Goes on from what that folder holds, and makes it if need be. Until then the history is only in memory.
    tl::expected<void, QString> keepIn(const QString& folder);

    /// Numbers it. It is written at the end of this turn of the event loop, after the watchers have been served.
    void add(HistoryEntry entry, Shelf shelf);
    /// Writes what is new at once, and tells if it could. If not, it tries again each second.
    bool write();
    bool isFailing() const { return m_isFailing; }
    std::int64_t newest() const { return m_newest; }

    /// On a thread of its own, one search at a time. `done` is called on this object's thread.
    void search(const HistoryQuery& query, Link::OnHistory done);

signals:
    void grew();
    /// Once, until a write has succeeded again.
    void failed(const QString& why);

private:
    tl::expected<void, QString> makeFolder() const;
    bool admitsStranger(HistoryEntry& entry);

    std::array<HistoryShelf, 3> m_shelves;
    QString m_folder;
    std::int64_t m_newest = 0;
    TokenBucket m_strangers;
    int m_strangersLeftOut = 0;
    bool m_isFailing = false;
    int m_searches = 0;
    QTimer m_writing;
    QThreadPool m_searcher;
};

} // namespace welkin::net
