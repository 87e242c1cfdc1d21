#include "model/document/Disk.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace welkin {

Result<QByteArray> readFile(const QString& path) {
    const QFileInfo info(path);
    // A pipe or a device might never end.
    if (info.exists() && !info.isFile())
        return refuse(Code::CannotRead, {path, QCoreApplication::translate("Disk", "it is not an ordinary file")});
    if (info.size() > maxFileMegabytes << 20)
        return refuse(Code::FileTooLarge, {path, QString::number(maxFileMegabytes)});
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return refuse(Code::CannotRead, {path, file.errorString()});
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) return refuse(Code::CannotRead, {path, file.errorString()});
    return bytes;
}

Outcome writeFile(const QString& path, const QByteArray& bytes) {
    // An administrator could replace it, but the flag is there for a reason.
    const QFileInfo info(path);
    if (info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        return refuse(Code::ReadOnlyFile, {path});
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return refuse(Code::CannotSave, {path, file.errorString()});
    return {};
}

} // namespace welkin
