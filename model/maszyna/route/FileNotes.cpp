#include "model/maszyna/route/FileNotes.h"

#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/ground/Ground.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>

namespace welkin::scenery {
namespace {

/// Raise it when what a note says, or how that is found, changes.
constexpr int notesVersion = 1;

QString notePathOf(const QString& path) {
    const QString cache = ground::usualCacheFolder();
    const QByteArray name = QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Sha1).toHex();
    return cache.isEmpty() ? QString() : cache + "/scans/" + name;
}

/// It stands before the note, and fits no other note and no other version of the file.
QByteArray sealOf(const FileStamp& stamp, const QByteArray& note) {
    QByteArray sealed;
    QDataStream(&sealed, QIODevice::WriteOnly) << notesVersion << stamp.size << stamp.modified << stamp.touched;
    return QCryptographicHash::hash(sealed + note, QCryptographicHash::Sha1);
}

} // namespace

std::optional<QByteArray> recallNote(const QString& path, const FileStamp& stamp) {
    const Result<QByteArray> stored = readFile(notePathOf(path));
    if (!stored) return std::nullopt;
    const QByteArray note = stored->mid(QCryptographicHash::hashLength(QCryptographicHash::Sha1));
    return stored->startsWith(sealOf(stamp, note)) ? std::optional(note) : std::nullopt;
}

void keepNote(const QString& path, const FileStamp& stamp, const QByteArray& note) {
    // Some file systems give two writes within this time the same stamp.
    constexpr qint64 stampMilliseconds = 2000;
    if (std::abs(QDateTime::currentMSecsSinceEpoch() - stamp.modified) < stampMilliseconds) return;
    QFile file(notePathOf(path));
    if (!file.fileName().isEmpty() && QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly))
        file.write(sealOf(stamp, note) + note);
}

} // namespace welkin::scenery
