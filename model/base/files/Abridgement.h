#pragma once

#include <QFile>

#include <cstdint>
#include <vector>

namespace welkin {

/// What tells one version of a file from another, without reading it.
struct FileStamp {
    qint64 size = -1;
    qint64 modified = 0; ///< In Unix milliseconds.
    qint64 touched = 0;  ///< Likewise. A copy that keeps the time of modification still changes this one.

    bool operator==(const FileStamp&) const = default;
};

/// Opens an ordinary file for reading. Its stamp has no size if that fails.
FileStamp openStamped(QFile& file, const QString& path);
FileStamp stampOf(const QString& path);

/// A stretch of a file that stays on the disk. A short stand-in has its place in the kept text.
struct Omission {
    qint64 begin = 0; ///< In the file.
    qint64 size = 0;
    std::uint64_t items = 0; ///< How many statements it holds.
    std::uint64_t digest = 0;
    std::uint64_t linesSoFar = 0; ///< The line breaks in this omission and in all before it.
    std::uint64_t standIn = 0;    ///< Where that begins in the kept text.
};

/// How the text that is kept of a large file differs from the file.
struct Abridgement {
    FileStamp stamp;
    std::vector<Omission> omissions;

    /// Null unless a stand-in begins at that offset of the kept text.
    const Omission* omissionAt(std::size_t offset) const;
    std::size_t linesOmittedBefore(std::size_t offset) const;
};

} // namespace welkin
