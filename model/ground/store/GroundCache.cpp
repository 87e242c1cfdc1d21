#include "model/ground/store/GroundCache.h"

#include "model/ground/store/Bytes.h"

#include <QDateTime>
#include <QDir>

namespace welkin::ground {
namespace {

/// Raise it whenever the same scenery would be read or stored otherwise.
constexpr int cacheVersion = 1;

QString cacheFileName(std::uint64_t fingerprint, const char* ending) {
    return QStringLiteral("%1-%2-%3.ground").arg(fingerprint, 16, 16, QChar('0')).arg(cacheVersion).arg(ending);
}

template <typename Bytes, typename Reading, typename Index>
void walkGround(Bytes& bytes, Reading& reading, Index& terrain) {
    auto& route = reading.route;
    bytes.values(reading.triangles, reading.isComplete, route.modelsLeftOut, route.billboardsLeftOut);
    bytes.sizeOf(route.tracks);
    for (auto& [name, kind, surroundings, isVisible, width, bed, paths] : route.tracks) {
        bytes.values(kind, surroundings, isVisible, width, bed);
        bytes.list(name);
        bytes.list(paths);
    }
    bytes.list(route.wires);
    bytes.sizeOf(route.viewpoints);
    for (auto& [kind, name, camera] : route.viewpoints) {
        bytes.values(kind, camera);
        bytes.list(name);
    }
    bytes.values(terrain.bounds, terrain.hasLeftOut);
    bytes.list(terrain.nodes);
    bytes.list(terrain.rim);
}

StoredGround readGround(std::unique_ptr<QFile> file, std::uint64_t fingerprint, const std::stop_token& stop) {
    StoredGround ground{.file = std::make_shared<BlockFile>(std::move(file))};
    ByteReader reader(ground.file->read(ground.file->entry()));
    std::uint64_t stored = 0;
    reader.values(stored);
    if (stored != fingerprint) throw DamagedCache();
    GroundSource::Reading reading;
    walkGround(reader, reading, ground.terrain);
    ground.reading = std::make_shared<const GroundSource::Reading>(std::move(reading));
    for (const TerrainNode& node : ground.terrain.nodes)
        if (!stop.stop_requested()) ground.file->read(node.block);
    return ground;
}

void markUsed(const QString& path) {
    QFile file(path);
    if (file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
}

} // namespace

GroundCache::GroundCache(QString folder, std::int64_t mostBytes)
    : m_folder(std::move(folder)), m_mostBytes(mostBytes) {}

std::optional<StoredGround> GroundCache::find(std::uint64_t fingerprint, const std::stop_token& stop) const {
    if (m_folder.isEmpty()) return std::nullopt;
    for (const QFileInfo& each : QDir(m_folder).entryInfoList({cacheFileName(fingerprint, "*")}, QDir::Files)) {
        auto file = std::make_unique<QFile>(each.filePath());
        if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) continue;
        try {
            StoredGround ground = readGround(std::move(file), fingerprint, stop);
            if (stop.stop_requested()) break;
            markUsed(each.filePath());
            return ground;
        } catch (const DamagedCache&) {
            QFile::remove(each.filePath());
        }
    }
    return std::nullopt;
}

std::shared_ptr<BlockFile> GroundCache::newFile(std::uint64_t fingerprint) const {
    if (m_folder.isEmpty()) return BlockFile::temporary({});
    return BlockFile::temporary(QDir(m_folder).filePath(cacheFileName(fingerprint, "XXXXXX")));
}

void GroundCache::keep(std::uint64_t fingerprint, const StoredGround& ground) const {
    if (m_folder.isEmpty()) return;
    ByteWriter writer;
    writer.values(fingerprint);
    walkGround(writer, *ground.reading, ground.terrain);
    if (!ground.file->keep(ground.file->append(writer.bytes()))) return;

    std::int64_t total = 0;
    for (const QFileInfo& each : QDir(m_folder).entryInfoList({"*.ground"}, QDir::Files, QDir::Time)) {
        const bool isNewest = total == 0;
        total += each.size();
        if (total > m_mostBytes && !isNewest) QFile::remove(each.filePath());
    }
}

} // namespace welkin::ground
