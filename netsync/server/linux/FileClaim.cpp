#include "netsync/server/FileClaim.h"

#include <QFile>

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <limits>

namespace welkin::net {
namespace {

bool isSameOpenFile(const QFile& one, const QFile& other) {
    struct stat first {};
    struct stat second {};
    return fstat(one.handle(), &first) == 0 && fstat(other.handle(), &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

} // namespace

struct FileClaim::Held {
    QFile file;
};

FileClaim::FileClaim() = default;
FileClaim::~FileClaim() = default;

bool FileClaim::take(const QString& path) {
    auto next = std::make_unique<Held>();
    next->file.setFileName(path);
    if (!next->file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) return true;
    if (m_held && isSameOpenFile(m_held->file, next->file)) return true;
    // One byte far beyond the end, which no writer will want to lock.
    struct flock lock {};
    lock.l_type = F_WRLCK;
    lock.l_whence = SEEK_SET;
    lock.l_start = std::numeric_limits<std::int32_t>::max();
    lock.l_len = 1;
    if (fcntl(next->file.handle(), F_OFD_SETLK, &lock) != 0) return errno != EAGAIN && errno != EACCES;
    m_held = std::move(next);
    return true;
}

} // namespace welkin::net
