#include "model/base/files/PlatformDisk.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QLockFile>
#include <QSaveFile>

namespace welkin::platform {

tl::expected<void, QString> openToRead(QFile& file, const QString& path) {
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly)) return tl::make_unexpected(file.errorString());
    return {};
}

// Windows itself refuses to replace a file that another program has open, so only other Welkins need keeping out.
Outcome save(const QString& path, const QByteArray& bytes, const std::optional<QByteArray>& expected) {
    QLockFile lock(path + QStringLiteral(".lock"));
    if (expected && !lock.tryLock(std::chrono::seconds(5)) && lock.error() == QLockFile::LockFailedError)
        return refuse(FileCode::BeingWritten, {path});
    if (expected && pathExists(path)) {
        const Result<QByteArray> onDisk = readFile(path);
        if (onDisk != *expected && onDisk != bytes) return refuse(FileCode::ChangedOnDisk, {path});
    }
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return refuse(FileCode::CannotSave, {path, file.errorString()});
    return {};
}

} // namespace welkin::platform
