#include "model/base/files/Disk.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/base/files/PlatformDisk.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace welkin {
namespace {

/// An administrator could replace it, but the flag is there for a reason.
Outcome checkIsNotReadOnly(const QString& path) {
    if (isReadOnly(path)) return refuse(FileCode::ReadOnlyFile, {path});
    return {};
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    // A pipe or a device might never end.
    if (!isOrdinaryFile(path) && pathExists(path))
        return refuse(FileCode::CannotRead, {path, QCoreApplication::translate("Disk", "it is not an ordinary file")});
    QFile file;
    if (const auto opened = platform::openToRead(file, path); !opened)
        return refuse(FileCode::CannotRead, {path, opened.error()});
    if (file.size() > maxFileMegabytes << 20)
        return refuse(FileCode::FileTooLarge, {path, QString::number(maxFileMegabytes)});
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError) return refuse(FileCode::CannotRead, {path, file.errorString()});
    return bytes;
}

Outcome writeFile(const QString& path, const QByteArray& bytes) {
    return checkIsNotReadOnly(path).and_then([&] { return platform::save(path, bytes, std::nullopt); });
}

Outcome checkIsNoInput(const QString& output, const QStringList& inputs) {
    const bool isNew = !pathExists(output);
    const QString name = QFileInfo(output).fileName();
    const auto isOutput = [&](const QString& input) {
        return (!isNew || input.endsWith(name, Qt::CaseInsensitive)) && isSameFile(output, input);
    };
    if (std::ranges::any_of(inputs, isOutput)) return refuse(FileCode::WouldOverwriteInput, {output});
    return {};
}

Outcome replaceFile(const QString& path, const QByteArray& expected, const QByteArray& bytes) {
    return checkIsNotReadOnly(path).and_then([&] { return platform::save(path, bytes, expected); });
}

} // namespace welkin
