#include "netsync/history/HistoryShelf.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/base/text/Encoding.h"
#include "netsync/history/HistoryLine.h"

#include <QDir>
#include <QRegularExpression>

namespace welkin::net {
namespace {

/// Without a folder, or while it cannot be written.
constexpr std::ptrdiff_t mostSegmentsInMemory = 3;

bool isInMemory(const HistorySegment& segment) {
    return !segment.lines.isEmpty();
}

} // namespace

tl::expected<void, QString> HistoryShelf::keepIn(const QString& folder) {
    m_folder = folder;
    m_segments.clear();
    m_isWritten = true;
    const QRegularExpression shape(u'^' + m_name + QStringLiteral(R"(-(\d{16})\.tsv$)"));
    for (const QString& name : QDir(folder).entryList(QDir::Files, QDir::Name)) {
        const QRegularExpressionMatch parts = shape.match(name);
        if (!parts.hasMatch()) continue;
        const std::int64_t first = parts.captured(1).toLongLong();
        if (!m_segments.empty()) m_segments.back().last = first - 1;
        m_segments.push_back({first, first, {}, folder + u'/' + name});
    }
    if (m_segments.empty()) return {};

    HistorySegment& last = m_segments.back();
    const Result<QByteArray> bytes = readFile(last.path);
    if (!bytes) return tl::make_unexpected(messageOf(bytes.error()));
    last.lines = bytes->left(bytes->lastIndexOf('\n') + 1);
    const std::vector<std::string_view> lines = HistoryFilter({}).linesIn(viewOf(last.lines));
    m_entriesInLast = std::ssize(lines);
    const auto newest = std::find_if(lines.rbegin(), lines.rend(), entryOfLine);
    if (newest != lines.rend()) last.last = std::max(last.first, entryOfLine(*newest)->number);
    // What a kill has left of a line would spoil the next one.
    if (last.lines.size() < bytes->size() && !QFile::resize(last.path, last.lines.size()))
        return tl::make_unexpected(tr("cannot write the history's file %1").arg(last.path));
    return {};
}

void HistoryShelf::add(const HistoryEntry& entry) {
    if (m_segments.empty() || m_entriesInLast >= m_size.entriesPerFile) beginSegment(entry.number);
    m_segments.back().lines += lineOfEntry(entry);
    m_segments.back().last = entry.number;
    ++m_entriesInLast;
    m_isWritten = false;
}

void HistoryShelf::beginSegment(std::int64_t number) {
    write(); // A failure is told at the next call from outside.
    if (std::ranges::count_if(m_segments, isInMemory) >= mostSegmentsInMemory) {
        const auto oldest = std::ranges::find_if(m_segments, isInMemory);
        if (m_folder.isEmpty())
            m_segments.erase(oldest);
        else
            oldest->lines.clear();
    }
    for (; m_segments.size() > m_size.fullFiles; m_segments.pop_front())
        if (!m_folder.isEmpty()) removeFile(m_segments.front().path);
    const QString path =
        QStringLiteral("%1/%2-%3.tsv").arg(m_folder, m_name, QString::number(number).rightJustified(16, u'0'));
    m_segments.push_back({number, number, {}, m_folder.isEmpty() ? QString() : path});
    m_entriesInLast = 0;
}

tl::expected<void, QString> HistoryShelf::write() {
    if (m_isWritten || m_folder.isEmpty()) return {};
    for (HistorySegment& segment : m_segments) {
        if (!isInMemory(segment)) continue;
        if (auto written = write(segment); !written) return written;
        if (&segment != &m_segments.back()) segment.lines.clear();
    }
    m_isWritten = true;
    return {};
}

/// It adds what the file lacks. So a write that was cut short is finished, and a file that was deleted comes back.
tl::expected<void, QString> HistoryShelf::write(const HistorySegment& segment) const {
    QFile file(segment.path);
    if (file.open(QIODevice::Append | QIODevice::Unbuffered)) {
        const qint64 had = std::min<qint64>(file.size(), segment.lines.size());
        const qint64 lacking = segment.lines.size() - had;
        if (file.write(segment.lines.constData() + had, lacking) == lacking) return {};
    }
    return tl::make_unexpected(tr("cannot write the history's file %1: %2").arg(segment.path, file.errorString()));
}

} // namespace welkin::net
