#include "model/base/files/linux/OpenFile.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/file.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <csignal>
#include <map>

namespace welkin::platform {
namespace {

using Attributes = std::map<QByteArray, QByteArray>;

/// Access control lists are among them.
Attributes attributesOf(int descriptor) {
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.truncate(flistxattr(descriptor, names.data(), names.size()));
    Attributes attributes;
    for (const QByteArray& name : names.split('\0')) {
        if (name.isEmpty()) continue;
        QByteArray& value = attributes[name] = QByteArray(XATTR_SIZE_MAX, Qt::Uninitialized);
        value.truncate(fgetxattr(descriptor, name.constData(), value.data(), value.size()));
    }
    return attributes;
}

} // namespace

void checkCall(long answer) {
    if (answer < 0) throw std::system_error(errno, std::generic_category());
}

OpenFile::OpenFile(const std::filesystem::path& path, int flags, mode_t mode)
    : m_descriptor(open(path.c_str(), flags | O_CLOEXEC, mode)) {
    checkCall(m_descriptor);
}

OpenFile::~OpenFile() {
    if (m_descriptor >= 0) close(m_descriptor);
}

struct stat OpenFile::status() const {
    struct stat status {};
    checkCall(fstat(m_descriptor, &status));
    return status;
}

bool OpenFile::isAt(const std::filesystem::path& path) const {
    const struct stat own = status();
    struct stat there {};
    return stat(path.c_str(), &there) == 0 && there.st_dev == own.st_dev && there.st_ino == own.st_ino;
}

bool OpenFile::holds(const QByteArray& bytes) const {
    QByteArray block(1 << 16, Qt::Uninitialized);
    for (qsizetype at = 0;;) {
        const ssize_t count = pread(m_descriptor, block.data(), block.size(), at);
        checkCall(count);
        if (count == 0) return at == bytes.size();
        if (!QByteArrayView(bytes).sliced(at).startsWith(QByteArrayView(block).first(count))) return false;
        at += count;
    }
}

void OpenFile::write(const QByteArray& bytes) const {
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const ssize_t count = TEMP_FAILURE_RETRY(::write(m_descriptor, rest.data(), rest.size()));
        checkCall(count);
        rest = rest.sliced(count);
    }
}

void OpenFile::overwrite(const QByteArray& bytes) const {
    if (!bytes.isEmpty() && fallocate(m_descriptor, FALLOC_FL_KEEP_SIZE, 0, bytes.size()) < 0 && errno != EOPNOTSUPP)
        checkCall(-1);
    write(bytes);
    checkCall(ftruncate(m_descriptor, bytes.size()));
    sync();
}

void OpenFile::sync() const {
    checkCall(fsync(m_descriptor));
}

bool OpenFile::imitate(const OpenFile& original) const {
    const struct stat wanted = original.status();
    const Attributes attributes = attributesOf(original.m_descriptor);
    // What is refused shows in the comparison below.
    std::ignore = fchown(m_descriptor, static_cast<uid_t>(-1), wanted.st_gid);
    std::ignore = fchown(m_descriptor, wanted.st_uid, static_cast<gid_t>(-1));
    for (const auto& [name, value] : attributesOf(m_descriptor))
        if (!attributes.contains(name)) fremovexattr(m_descriptor, name.constData());
    for (const auto& [name, value] : attributes)
        fsetxattr(m_descriptor, name.constData(), value.constData(), value.size(), 0);
    fchmod(m_descriptor, wanted.st_mode & ALLPERMS);

    const struct stat own = status();
    return own.st_uid == wanted.st_uid && own.st_gid == wanted.st_gid && own.st_mode == wanted.st_mode &&
           attributesOf(m_descriptor) == attributes;
}

bool OpenFile::tryLock() const {
    return flock(m_descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool OpenFile::tryHoldWritersBack() {
    // A writer is announced by a signal. The usual one would end this program, and this one is ignored.
    checkCall(fcntl(m_descriptor, F_SETSIG, SIGURG));
    m_hasLease = fcntl(m_descriptor, F_SETLEASE, F_RDLCK) == 0;
    return m_hasLease || errno != EAGAIN;
}

bool OpenFile::isWriterWaiting() const {
    return m_hasLease && fcntl(m_descriptor, F_GETLEASE) != F_RDLCK;
}

void OpenFile::letWritersIn() {
    if (m_hasLease) fcntl(m_descriptor, F_SETLEASE, F_UNLCK);
    m_hasLease = false;
}

} // namespace welkin::platform
