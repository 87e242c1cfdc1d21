#pragma once

#include <QByteArray>
#include <QString>

#include <windows.h>

#include <optional>
#include <system_error>
#include <utility>

namespace welkin::platform {

inline constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A file's handle. A call that fails throws `std::system_error`.
class OpenFile {
public:
    /// One that exists. `sharing` is what other programs may do meanwhile. With no `access` it may be a folder.
    static OpenFile open(const QString& path, DWORD access, DWORD sharing);
    /// One that does not exist yet, to write to.
    static OpenFile create(const QString& path, PSECURITY_DESCRIPTOR rights, DWORD attributes = FILE_ATTRIBUTE_NORMAL);

    OpenFile(OpenFile&& other) noexcept : m_handle(other.release()) {}
    OpenFile& operator=(OpenFile&&) = delete;
    ~OpenFile();

    HANDLE release() { return std::exchange(m_handle, INVALID_HANDLE_VALUE); }

    BY_HANDLE_FILE_INFORMATION status() const;
    /// With every link followed and each name spelled as it is stored.
    QString realPath() const;
    /// Who may use it, as a security descriptor. Empty where the file system does not say.
    QByteArray rights() const;

    QByteArray readAll() const;
    void write(const QByteArray& bytes) const;
    /// Takes the room first, so that a full disk leaves the file as it was. Returns once the disk has it all.
    void overwrite(const QByteArray& bytes) const;

private:
    explicit OpenFile(HANDLE handle);

    qint64 size() const;
    void seek(qint64 offset) const;
    void resize(qint64 size) const;

    HANDLE m_handle;
};

/// What a file is known by under any name.
struct FileIdentity {
    DWORD volume;
    quint64 number;

    bool operator==(const FileIdentity&) const = default;
};

std::optional<FileIdentity> idOfFile(const QString& path);

/// The absolute form that may be longer than 260 characters, whatever the system's settings.
std::wstring longPath(const QString& path);

/// Throws for a system call's false answer.
void checkCall(bool succeeded);

/// The system's words for an error, to stand inside a sentence.
QString textOfError(DWORD error);

} // namespace welkin::platform
