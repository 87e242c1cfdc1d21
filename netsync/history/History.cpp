#include "netsync/history/History.h"

#include <QDir>

namespace welkin::net {
namespace {

constexpr HistoryShelf::Size strangersShelfSize{1000, 10};
constexpr Rate strangersEntryRate{1, 100};
constexpr int mostWaitingSearches = 64;
/// Numbers stay exact in JSON, whatever the clock says.
constexpr qint64 latestNumberedTime = 8'000'000'000'000;

} // namespace

History::History(QObject* parent, HistoryShelf::Size size)
    : QObject(parent), m_shelves{{{"people", size}, {"routine", size}, {"strangers", strangersShelfSize}}} {
    m_writing.setSingleShot(true);
    connect(&m_writing, &QTimer::timeout, this, &History::write);
    m_searcher.setMaxThreadCount(1);
}

History::~History() {
    m_searcher.clear();
    disconnect();
    write();
}

tl::expected<void, QString> History::keepIn(const QString& folder) {
    m_folder = folder;
    if (auto made = makeFolder(); !made) return made;
    for (HistoryShelf& shelf : m_shelves) {
        if (auto kept = shelf.keepIn(folder); !kept) return kept;
        if (!shelf.segments().empty()) m_newest = std::max(m_newest, shelf.segments().back().last);
    }
    return {};
}

/// Only for the server's user, since it holds names and addresses.
tl::expected<void, QString> History::makeFolder() const {
    if (QFileInfo(m_folder).isDir() || QDir().mkdir(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return {};
    return tl::make_unexpected(tr("cannot make the history's folder %1").arg(m_folder));
}

void History::add(HistoryEntry entry, Shelf shelf) {
    if (shelf == Shelf::Strangers && !admitsStranger(entry)) return;
    // By the microsecond, so that the numbers go on rising after a restart that has kept nothing.
    m_newest =
        std::max<std::int64_t>(m_newest + 1, std::min(entry.time.toMSecsSinceEpoch(), latestNumberedTime) * 1000);
    entry.number = m_newest;
    m_shelves[static_cast<std::size_t>(shelf)].add(entry);
    if (!m_folder.isEmpty() && !m_writing.isActive()) m_writing.start(0);
    emit grew();
}

bool History::admitsStranger(HistoryEntry& entry) {
    if (!m_strangers.take(strangersEntryRate, steadyNow())) {
        ++m_strangersLeftOut;
        return false;
    }
    if (const int leftOut = std::exchange(m_strangersLeftOut, 0))
        entry.text += QStringLiteral(" (after %1 more of strangers, which were left out)").arg(leftOut);
    return true;
}

bool History::write() {
    m_writing.stop();
    if (m_folder.isEmpty()) return true;
    tl::expected<void, QString> written = makeFolder();
    for (HistoryShelf& shelf : m_shelves)
        if (written) written = shelf.write();
    const bool wasFailing = std::exchange(m_isFailing, !written);
    if (written) return true;
    m_writing.start(std::chrono::seconds(1));
    if (!wasFailing) emit failed(written.error());
    return false;
}

void History::search(const HistoryQuery& query, Link::OnHistory done) {
    if (m_searches == mostWaitingSearches) return done(tl::make_unexpected("rate_limited"));
    ++m_searches;
    std::vector<HistorySegment> segments;
    for (const HistoryShelf& shelf : m_shelves) std::ranges::copy(shelf.segments(), std::back_inserter(segments));
    m_searcher.start([this, segments = std::move(segments), query, done = std::move(done)] {
        QMetaObject::invokeMethod(this, [this, done, page = searchHistory(segments, query)] {
            --m_searches;
            done(page);
        });
    });
}

} // namespace welkin::net
