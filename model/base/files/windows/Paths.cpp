#include "model/base/files/Paths.h"

#include "model/base/files/windows/OpenFile.h"

#include <QFileInfo>

namespace welkin {
namespace {

DWORD attributesAt(const QString& path) {
    return GetFileAttributesW(platform::longPath(path).c_str());
}

/// Such as NUL, CON or a named pipe.
bool isDevice(const QString& path) {
    return platform::longPath(path).starts_with(LR"(\\.\)");
}

} // namespace

QString pathFromBytes(std::string_view bytes) {
    return QString::fromUtf8(QByteArrayView(bytes));
}

QString pathFromNative(const std::filesystem::path& path) {
    return QString::fromStdWString(path.native()).replace(u'\\', u'/');
}

std::filesystem::path nativePath(const QString& path) {
    return path.toStdWString();
}

QString realPathOf(const QString& path) {
    try {
        return platform::OpenFile::open(path, 0, platform::shareAll).realPath();
    } catch (const std::system_error&) {
        // Some virtual drives cannot name an open file.
        return pathExists(path) ? QFileInfo(path).canonicalFilePath() : QString();
    }
}

bool pathExists(const QString& path) {
    return isDevice(path) || attributesAt(path) != INVALID_FILE_ATTRIBUTES;
}

bool isFolder(const QString& path) {
    const DWORD attributes = attributesAt(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool isOrdinaryFile(const QString& path) {
    if (isDevice(path)) return false;
    const DWORD attributes = attributesAt(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

bool isSameFile(const QString& one, const QString& other) {
    if (const auto id = platform::idOfFile(one)) return id == platform::idOfFile(other);
    const auto resolved = [](const QString& path) {
        const QFileInfo info(path);
        const QString folder = realPathOf(info.absolutePath());
        return folder.isEmpty() ? info.absoluteFilePath() : QString(folder + u'/' + info.fileName());
    };
    return !one.isEmpty() && resolved(one).compare(resolved(other), Qt::CaseInsensitive) == 0;
}

} // namespace welkin
