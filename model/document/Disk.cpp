#include "model/document/Disk.h"

#include "model/checks/codes/FileCodes.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace welkin {

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    // A pipe or a device might never end.
    if (info.exists() && !info.isFile())
        return refuse(FileCode::CannotRead, {path, QCoreApplication::translate("Disk", "it is not an ordinary file")});
    if (info.size() > maxFileMegabytes << 20)
        return refuse(FileCode::FileTooLarge, {path, QString::number(maxFileMegabytes)});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return refuse(FileCode::CannotRead, {path, file.errorString()});
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) return refuse(FileCode::CannotRead, {path, file.errorString()});
    return bytes;
}

Outcome writeFile(const QString& path, const QByteArray& bytes) {
    // An administrator could replace it, but the flag is there for a reason.
    const QFileInfo info(path);
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return refuse(FileCode::ReadOnlyFile, {path});
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return refuse(FileCode::CannotSave, {path, file.errorString()});
    return {};
}

} // namespace welkin
