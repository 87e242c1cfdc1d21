#pragma once

#include <QByteArrayView>
#include <QFile>

#include <map>
#include <memory>
#include <mutex>

namespace welkin::ground {

struct Block {
    std::int64_t offset = 0;
    std::int64_t size = 0;
    std::uint64_t checksum = 0;
};

/// Blocks of bytes that are appended to a file, and read on any thread. What the disk does not take stays in memory.
class BlockFile {
public:
    /// Open and unbuffered, or null.
    explicit BlockFile(std::unique_ptr<QFile> file);
    /// A new file that goes with it, unless it is kept. `pattern` is a QTemporaryFile's. An empty one means memory.
    static std::unique_ptr<BlockFile> temporary(const QString& pattern);

    Block append(QByteArrayView bytes);
    /// Throws `DamagedCache` unless the bytes are those that were written.
    QByteArray read(const Block& block) const;

    /// Ends a temporary file with the place of the block that leads to the others, and leaves it on the disk.
    /// False if some of it is in memory.
    bool keep(const Block& entry);
    /// What `keep` was given. For any other file, a block that cannot be read.
    Block entry() const;

private:
    mutable std::mutex m_mutex;
    std::unique_ptr<QFile> m_file;
    std::int64_t m_size;
    std::map<std::int64_t, QByteArray> m_inMemory;
};

} // namespace welkin::ground
