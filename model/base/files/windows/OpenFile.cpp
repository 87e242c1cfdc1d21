#include "model/base/files/windows/OpenFile.h"

#include <QDir>

#include <algorithm>

namespace welkin::platform {
namespace {

constexpr std::wstring_view longPrefix = LR"(\\?\)";
constexpr std::wstring_view longSharePrefix = LR"(\\?\UNC\)";
constexpr std::wstring_view devicePrefix = LR"(\\.\)";
constexpr qsizetype bytesPerCall = 1 << 24;

/// For a call that fills a buffer and answers with the length, or with the room that it needs.
template <typename Call>
std::wstring textFrom(Call call) {
    std::wstring text(MAX_PATH, L'\0');
    DWORD length = 0;
    while ((length = call(text.data(), static_cast<DWORD>(text.size()))) > text.size()) text.resize(length);
    text.resize(length);
    return text;
}

} // namespace

void checkCall(bool succeeded) {
    if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

QString textOfError(DWORD error) {
    const QString text = qt_error_string(static_cast<int>(error)).trimmed();
    return text.endsWith(u'.') ? text.chopped(1) : text;
}

std::wstring longPath(const QString& path) {
    const std::wstring given = QDir::toNativeSeparators(path).toStdWString();
    std::wstring full =
        textFrom([&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(given.c_str(), size, buffer, nullptr); });
    if (full.empty() || full.starts_with(longPrefix) || full.starts_with(devicePrefix)) return full;
    return full.starts_with(LR"(\\)") ? full.replace(0, 2, longSharePrefix) : full.insert(0, longPrefix);
}

std::optional<FileIdentity> idOfFile(const QString& path) {
    try {
        const BY_HANDLE_FILE_INFORMATION status = OpenFile::open(path, 0, shareAll).status();
        return FileIdentity{status.dwVolumeSerialNumber, quint64{status.nFileIndexHigh} << 32 | status.nFileIndexLow};
    } catch (const std::system_error&) {
        return std::nullopt;
    }
}

OpenFile::OpenFile(HANDLE handle) : m_handle(handle) {
    checkCall(m_handle != INVALID_HANDLE_VALUE);
}

OpenFile OpenFile::open(const QString& path, DWORD access, DWORD sharing) {
    const DWORD flags = access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0;
    return OpenFile(CreateFileW(longPath(path).c_str(), access, sharing, nullptr, OPEN_EXISTING, flags, nullptr));
}

OpenFile OpenFile::create(const QString& path, PSECURITY_DESCRIPTOR rights, DWORD attributes) {
    SECURITY_ATTRIBUTES security{.nLength = sizeof security, .lpSecurityDescriptor = rights};
    return OpenFile(CreateFileW(longPath(path).c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, attributes, nullptr));
}

OpenFile::~OpenFile() {
    if (m_handle != INVALID_HANDLE_VALUE) CloseHandle(m_handle);
}

BY_HANDLE_FILE_INFORMATION OpenFile::status() const {
    BY_HANDLE_FILE_INFORMATION status{};
    checkCall(GetFileInformationByHandle(m_handle, &status));
    return status;
}

QString OpenFile::realPath() const {
    std::wstring path =
        textFrom([&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(m_handle, buffer, size, 0); });
    checkCall(!path.empty());
    if (path.starts_with(longSharePrefix)) path.replace(0, longSharePrefix.size(), LR"(\\)");
    if (path.starts_with(longPrefix)) path.erase(0, longPrefix.size());
    return QDir::fromNativeSeparators(QString::fromStdWString(path));
}

QByteArray OpenFile::rights() const {
    DWORD size = 0;
    GetKernelObjectSecurity(m_handle, DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    QByteArray descriptor(size, '\0');
    if (!GetKernelObjectSecurity(m_handle, DACL_SECURITY_INFORMATION, descriptor.data(), size, &size)) return {};
    return descriptor;
}

QByteArray OpenFile::readAll() const {
    seek(0);
    QByteArray bytes(size(), Qt::Uninitialized);
    for (qsizetype at = 0; at < bytes.size();) {
        DWORD count = 0;
        checkCall(ReadFile(m_handle, bytes.data() + at, std::min(bytes.size() - at, bytesPerCall), &count, nullptr));
        if (count == 0) bytes.truncate(at);
        at += count;
    }
    return bytes;
}

void OpenFile::write(const QByteArray& bytes) const {
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        DWORD count = 0;
        checkCall(WriteFile(m_handle, rest.data(), std::min(rest.size(), bytesPerCall), &count, nullptr));
        rest = rest.sliced(count);
    }
}

void OpenFile::overwrite(const QByteArray& bytes) const {
    // This also fails, in good time, if the file has to shrink and another program has it mapped.
    resize(bytes.size());
    seek(0);
    write(bytes);
    checkCall(FlushFileBuffers(m_handle));
}

qint64 OpenFile::size() const {
    LARGE_INTEGER size{};
    checkCall(GetFileSizeEx(m_handle, &size));
    return size.QuadPart;
}

void OpenFile::seek(qint64 offset) const {
    checkCall(SetFilePointerEx(m_handle, {.QuadPart = offset}, nullptr, FILE_BEGIN));
}

void OpenFile::resize(qint64 size) const {
    seek(size);
    checkCall(SetEndOfFile(m_handle));
}

} // namespace welkin::platform
