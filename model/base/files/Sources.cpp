#include "model/base/files/Sources.h"

#include "model/base/files/Abridgement.h"
#include "model/base/text/Lines.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <future>
#include <span>

namespace welkin {
namespace {

/// With room at both ends, so that typing needs no further copy. Most of the time goes on waiting for fresh pages,
/// which two threads fetch twice as fast.
QByteArray roomyCopyOf(std::string_view bytes) {
    constexpr qsizetype room = 64 << 10;
    QByteArray copy(std::ssize(bytes) + 2 * room, Qt::Uninitialized);
    copy.chop(room);
    copy.remove(0, room);
    char* const target = copy.data();
    const std::size_t half = bytes.size() / 2;
    const std::future<void> firstHalf = std::async([=] { std::memcpy(target, bytes.data(), half); });
    std::memcpy(target + half, bytes.data() + half, bytes.size() - half);
    firstHalf.wait();
    return copy;
}

/// Moves only the shorter side of the patch, where `QByteArray::replace` moves all that follows it twice.
void splice(QByteArray& bytes, const Patch& patch) {
    constexpr qsizetype largeFile = 8 << 20;
    if (bytes.size() > largeFile && !bytes.isDetached()) bytes = roomyCopyOf(viewOf(bytes));
    const auto begin = static_cast<qsizetype>(patch.span.begin);
    const auto end = static_cast<qsizetype>(patch.span.end);
    const qsizetype growth = std::ssize(patch.bytes) - (end - begin);
    const bool movesFront = begin < bytes.size() - end;
    if (growth > 0 && movesFront) {
        bytes.prepend(growth, ' ');
        std::memmove(bytes.data(), bytes.data() + growth, patch.span.begin);
    } else if (growth > 0) {
        bytes.insert(end, growth, ' ');
    } else if (growth < 0 && movesFront) {
        std::memmove(bytes.data() - growth, bytes.data(), patch.span.begin);
        bytes.remove(0, -growth);
    } else if (growth < 0) {
        bytes.remove(begin, -growth);
    }
    std::ranges::copy(patch.bytes, bytes.data() + begin);
}

void addLineStarts(QList<std::size_t>& starts, std::string_view text, std::size_t offset) {
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string_view::npos;) starts.push_back(offset + ++at);
}

void moveLineStarts(QList<std::size_t>& starts, const Patch& patch) {
    const auto first = std::upper_bound(starts.begin(), starts.end(), patch.span.begin);
    const auto later = starts.erase(first, std::upper_bound(first, starts.end(), patch.span.end));
    const std::size_t growth = patch.bytes.size() - patch.span.size();
    for (std::size_t& start : std::span(later, starts.end())) start += growth;
    const qsizetype at = later - starts.begin();
    QList<std::size_t> added;
    addLineStarts(added, patch.bytes, patch.span.begin);
    starts.insert(at, added.size(), 0);
    std::copy(added.begin(), added.end(), starts.begin() + at);
}

} // namespace

Sources::Sources(SourceFile root) {
    root.editable = true;
    add(std::move(root));
}

FileId Sources::add(SourceFile file) {
    m_files.push_back({std::move(file)});
    return FileId{m_files.size() - 1};
}

std::vector<FileId> Sources::ids() const {
    std::vector<FileId> all;
    while (all.size() < m_files.size()) all.push_back(FileId{all.size()});
    return all;
}

QString Sources::excerpt(std::string_view bytes, FileId file) const {
    return excerptOf(bytes, (*this)[file].encoding);
}

Position Sources::positionOf(Span span) const {
    const std::string_view text = bytes(span.file);
    const Entry& known = m_files[static_cast<std::size_t>(span.file)];
    if (known.lineStarts.empty()) {
        known.lineStarts.push_back(0);
        addLineStarts(known.lineStarts, text, 0);
    }
    const std::span<const std::size_t> starts(known.lineStarts.constData(), known.lineStarts.size());
    const std::size_t offset = std::min(span.begin, text.size());
    const auto next = std::ranges::upper_bound(starts, offset);
    const std::size_t first = std::min(offset, std::max(next[-1], lines::markLength(text)));
    const std::size_t omitted = known.file.abridgement ? known.file.abridgement->linesOmittedBefore(offset) : 0;
    const std::size_t line = static_cast<std::size_t>(next - starts.begin()) + omitted;
    if (known.file.encoding != Encoding::Utf8) return {line, offset - first + 1};
    const bool carriesOn = known.counted.first > first && known.counted.first <= offset;
    const auto [from, column] = carriesOn ? known.counted : std::pair<std::size_t, std::size_t>(first, 1);
    const Position position{line, column + fromUtf8(text.substr(from, offset - from)).size()};
    if (offset == text.size() || !continuesCharacter(text[offset])) known.counted = {offset, position.column};
    return position;
}

void Sources::replace(const Patch& patch) {
    assert(patch.span.begin <= patch.span.end && patch.span.end <= bytes(patch.span.file).size());
    Entry& changed = entry(patch.span.file);
    // A byte more on either side, in case the patch parts or joins a character.
    const std::string_view around =
        bytes(patch.span.file).substr(std::max<std::size_t>(patch.span.begin, 1) - 1, patch.span.size() + 2);
    if (firstNonAscii(around) < around.size() || firstNonAscii(patch.bytes) < patch.bytes.size())
        changed.nonAscii.reset();
    splice(changed.file.bytes, patch);
    if (!changed.lineStarts.empty()) moveLineStarts(changed.lineStarts, patch);
    changed.counted = {0, 1};
}

bool Sources::isMisread(FileId file) const {
    const Entry& known = m_files[static_cast<std::size_t>(file)];
    if (!known.nonAscii) known.nonAscii = nonAsciiOf(bytes(file));
    return known.nonAscii == (known.file.encoding == Encoding::Utf8 ? NonAscii::SingleBytes : NonAscii::Utf8);
}

bool Sources::wouldMixEncodings(const Patch& patch) const {
    const bool leavesText = patch.span.size() < bytes(patch.span.file).size();
    return firstNonAscii(patch.bytes) < patch.bytes.size() && leavesText && isMisread(patch.span.file);
}

QString excerptOf(std::string_view bytes, Encoding encoding, std::size_t longest) {
    // A space at either end may be the very fault, so it stays.
    const QString framed = (u'|' + decode(bytes.substr(0, longest), encoding) + u'|').simplified();
    const QString text = printable(framed.mid(1, framed.size() - 2));
    return bytes.size() > longest ? text + u'…' : text;
}

} // namespace welkin
