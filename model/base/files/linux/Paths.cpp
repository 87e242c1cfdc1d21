#include "model/base/files/Paths.h"

#include <QFileInfo>

#include <algorithm>

namespace welkin {
namespace {

/// A byte of 0x80 or more is kept as this plus its value.
constexpr char16_t escapeBase = 0xDC00;

bool isEscapedByte(QStringView path, qsizetype index) {
    return path[index].row() == escapeBase >> 8 && (index == 0 || !path[index - 1].isHighSurrogate());
}

} // namespace

QString pathFromBytes(std::string_view bytes) {
    if (QByteArrayView(bytes).isValidUtf8()) return QString::fromUtf8(QByteArrayView(bytes));
    // Each name on the way has its own encoding.
    if (const std::size_t slash = bytes.rfind('/'); slash != std::string_view::npos)
        return pathFromBytes(bytes.substr(0, slash)) + u'/' + pathFromBytes(bytes.substr(slash + 1));
    QString path;
    for (const unsigned char byte : bytes) path += QChar(byte < 0x80 ? byte : escapeBase + byte);
    return path;
}

QString pathFromNative(const std::filesystem::path& path) {
    const std::u8string bytes = path.generic_u8string();
    return pathFromBytes({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

std::filesystem::path nativePath(const QString& path) {
    QByteArray bytes;
    qsizetype done = 0;
    for (qsizetype index = 0; index < path.size(); ++index) {
        if (!isEscapedByte(path, index)) continue;
        bytes += QStringView(path).sliced(done, index - done).toUtf8() + static_cast<char>(path[index].cell());
        done = index + 1;
    }
    bytes += QStringView(path).sliced(done).toUtf8();
    return std::u8string(bytes.begin(), bytes.end());
}

QString realPathOf(const QString& path) {
    std::error_code missing;
    return pathFromNative(std::filesystem::canonical(nativePath(path), missing));
}

bool pathExists(const QString& path) {
    std::error_code missing;
    return std::filesystem::exists(nativePath(path), missing);
}

bool isFolder(const QString& path) {
    std::error_code missing;
    return std::filesystem::is_directory(nativePath(path), missing);
}

bool isOrdinaryFile(const QString& path) {
    std::error_code missing;
    return std::filesystem::is_regular_file(nativePath(path), missing);
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code missing;
    if (pathExists(one)) return std::filesystem::equivalent(nativePath(one), nativePath(other), missing);
    const auto resolved = [&](const QString& path) {
        return std::filesystem::weakly_canonical(nativePath(QFileInfo(path).absoluteFilePath()), missing);
    };
    return !one.isEmpty() && resolved(one) == resolved(other);
}

} // namespace welkin
