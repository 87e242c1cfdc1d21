#include "model/base/files/Abridgement.h"

#include "model/base/files/Paths.h"
#include "model/base/files/PlatformDisk.h"

#include <QDateTime>

#include <algorithm>

namespace welkin {

FileStamp openStamped(QFile& file, const QString& path) {
    if (!isOrdinaryFile(path) || !platform::openToRead(file, path)) return {};
    return {file.size(), file.fileTime(QFile::FileModificationTime).toMSecsSinceEpoch(),
            file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch()};
}

FileStamp stampOf(const QString& path) {
    QFile file;
    return openStamped(file, path);
}

const Omission* Abridgement::omissionAt(std::size_t offset) const {
    const auto found = std::ranges::lower_bound(omissions, offset, {}, &Omission::standIn);
    return found != omissions.end() && found->standIn == offset ? &*found : nullptr;
}

std::size_t Abridgement::linesOmittedBefore(std::size_t offset) const {
    const auto next = std::ranges::lower_bound(omissions, offset, {}, &Omission::standIn);
    return next == omissions.begin() ? 0 : std::prev(next)->linesSoFar;
}

} // namespace welkin
