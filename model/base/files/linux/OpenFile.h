#pragma once

#include <QByteArray>

#include <sys/stat.h>

#include <filesystem>
#include <utility>

namespace welkin::platform {

/// A file descriptor. A call that fails throws `std::system_error`, unless it answers yes or no.
class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags, mode_t mode = 0);
    OpenFile(OpenFile&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    OpenFile& operator=(OpenFile&&) = delete;
    ~OpenFile();

    struct stat status() const;
    bool isAt(const std::filesystem::path& path) const;
    bool holds(const QByteArray& bytes) const;

    void write(const QByteArray& bytes) const;
    /// Takes the room first, so that a full disk leaves the file as it was.
    void overwrite(const QByteArray& bytes) const;
    void sync() const;

    /// Takes over the owner, the group, the permissions and the extended attributes, as far as this user may.
    /// Tells whether that was all of them.
    bool imitate(const OpenFile& original) const;

    /// Against other Welkins, until it is closed. False if one of them has the lock.
    bool tryLock() const;

    /// Makes programs that open the file for writing wait, for as long as it is open here. False if one has it open
    /// already. Where the system grants no lease, as for another user's file, nobody is held back.
    bool tryHoldWritersBack();
    bool isWriterWaiting() const;
    void letWritersIn();

private:
    int m_descriptor;
    bool m_hasLease = false;
};

/// Throws for a system call's negative answer.
void checkCall(long answer);

} // namespace welkin::platform
