#include "model/maszyna/route/Abridging.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/maszyna/route/SkimCache.h"
#include "model/maszyna/route/Skimmer.h"

namespace welkin::scenery {
namespace {

constexpr qint64 leastAbridged = 1 << 20;
constexpr qint64 mostWhole = maxFileMegabytes << 20;

std::optional<std::vector<Omission>> omissionsOf(QFile& file, const QString& path, const FileStamp& stamp) {
    static_assert(std::has_unique_object_representations_v<Omission>);
    constexpr qsizetype each = sizeof(Omission);
    if (const std::optional<QByteArray> note = recallNote(path, stamp)) {
        std::vector<Omission> recalled(note->size() / each);
        std::copy_n(note->data(), std::ssize(recalled) * each, reinterpret_cast<char*>(recalled.data()));
        return recalled;
    }
    std::optional<std::vector<Omission>> found = skimTerrain(file, mostWhole);
    if (found) keepNote(path, stamp, {reinterpret_cast<const char*>(found->data()), std::ssize(*found) * each});
    return found;
}

std::optional<SourceFile> abridge(const QString& path, const Format& format) {
    QFile file;
    const FileStamp stamp = openStamped(file, path);
    if (stamp.size < leastAbridged || stamp.size > maxTerrainFileMegabytes << 20) return std::nullopt;
    std::optional<std::vector<Omission>> omissions = omissionsOf(file, path, stamp);
    if (!omissions) return std::nullopt;
    qint64 omitted = 0;
    for (const Omission& each : *omissions) omitted += each.size;
    const bool fitsWhole = stamp.size <= mostWhole;
    if (fitsWhole && omitted < stamp.size / 2) return std::nullopt;
    SourceFile source{path, abridgedText(file, *omissions)};
    if (fitsWhole &&
        mentionsAny(viewOf(source.bytes), {"endweather", "endatmo", "endtime", "endconfig", "__simulation."}))
        return std::nullopt;
    source.encoding = format.encodingOf(source.bytes);
    source.abridgement = std::make_shared<Abridgement>(Abridgement{stamp, std::move(*omissions)});
    return source;
}

} // namespace

QByteArray abridgedText(QIODevice& file, std::span<Omission> omissions) {
    QByteArray text;
    file.seek(0);
    for (Omission& each : omissions) {
        text += file.read(each.begin - file.pos());
        each.standIn = text.size();
        text += "node 0 0 none triangles /* x" + QByteArray::number(each.items) + " */ endtri";
        file.seek(each.begin + each.size);
    }
    return text + file.readAll();
}

Result<SourceFile> readInclude(const QString& path, const Format& format) {
    if (sizeOfFile(path) >= leastAbridged)
        if (std::optional<SourceFile> abridged = abridge(path, format)) return std::move(*abridged);
    return readFile(path).map([&](const QByteArray& bytes) {
        return SourceFile{path, bytes, format.encodingOf(bytes)};
    });
}

} // namespace welkin::scenery
