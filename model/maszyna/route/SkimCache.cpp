#include "model/maszyna/route/SkimCache.h"

#include "model/base/files/CacheFolder.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>

#include <mutex>

namespace welkin::scenery {
namespace {

/// Raise it when what a note says, or how that is found, changes.
constexpr int notesVersion = 2;

QDir notesFolder() {
    return cacheFolder(QStringLiteral("scans"));
}

QString notePathOf(const QString& path) {
    return notesFolder().filePath(
        QCryptographicHash::hash(realPathOf(path).toUtf8(), QCryptographicHash::Sha1).toHex());
}

/// A note outlives its file.
void dropOldestNotes() {
    constexpr qsizetype mostNotes = 4000;
    QDir folder = notesFolder();
    for (const QString& name : folder.entryList(QDir::Files, QDir::Time).mid(mostNotes)) folder.remove(name);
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
    static std::once_flag tidied;
    std::call_once(tidied, dropOldestNotes);
    QFile file(notePathOf(path));
    if (QDir().mkpath(notesFolder().path()) && file.open(QIODevice::WriteOnly)) file.write(sealOf(stamp, note) + note);
}

} // namespace welkin::scenery
