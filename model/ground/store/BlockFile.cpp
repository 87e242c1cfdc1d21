#include "model/ground/store/BlockFile.h"

#include "model/ground/store/Bytes.h"

#include <QDir>
#include <QTemporaryFile>

namespace welkin::ground {
namespace {

std::uint64_t checksumOf(QByteArrayView bytes) {
    return std::hash<std::string_view>()(std::string_view(bytes.data(), bytes.size()));
}

} // namespace

BlockFile::BlockFile(std::unique_ptr<QFile> file) : m_file(std::move(file)), m_size(m_file ? m_file->size() : 0) {}

std::unique_ptr<BlockFile> BlockFile::temporary(const QString& pattern) {
    if (pattern.isEmpty() || !QDir().mkpath(QFileInfo(pattern).path())) return std::make_unique<BlockFile>(nullptr);
    std::unique_ptr<QFile> file = std::make_unique<QTemporaryFile>(pattern);
    if (!file->open(QIODevice::ReadWrite | QIODevice::Unbuffered)) file.reset();
    return std::make_unique<BlockFile>(std::move(file));
}

Block BlockFile::append(QByteArrayView bytes) {
    const std::uint64_t checksum = checksumOf(bytes);
    const std::scoped_lock lock(m_mutex);
    const Block block{m_size, bytes.size(), checksum};
    m_size += bytes.size();
    const bool isWritten = m_file && m_inMemory.empty() && m_file->seek(block.offset) &&
                           m_file->write(bytes.data(), bytes.size()) == bytes.size();
    if (!isWritten) m_inMemory[block.offset] = bytes.toByteArray();
    return block;
}

QByteArray BlockFile::read(const Block& block) const {
    QByteArray bytes;
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_inMemory.find(block.offset); found != m_inMemory.end()) return found->second;
        const bool isWithin = block.offset >= 0 && block.size > 0 && block.size <= m_size - block.offset;
        if (!m_file || !isWithin || !m_file->seek(block.offset)) throw DamagedCache();
        bytes = m_file->read(block.size);
    }
    if (checksumOf(bytes) != block.checksum) throw DamagedCache();
    return bytes;
}

bool BlockFile::keep(const Block& entry) {
    ByteWriter ending;
    ending.values(entry);
    append(ending.bytes());
    const std::scoped_lock lock(m_mutex);
    auto* file = qobject_cast<QTemporaryFile*>(m_file.get());
    if (!file || !m_inMemory.empty()) return false;
    // On Linux the file has no name until it is asked for, so a crash leaves nothing behind.
    file->setAutoRemove(false);
    return !file->fileName().isEmpty();
}

Block BlockFile::entry() const {
    const std::scoped_lock lock(m_mutex);
    Block block;
    constexpr std::int64_t size = sizeof(Block);
    if (m_file && m_size >= size && m_file->seek(m_size - size)) m_file->read(reinterpret_cast<char*>(&block), size);
    return block;
}

} // namespace welkin::ground
