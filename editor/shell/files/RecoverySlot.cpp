#include "editor/shell/files/RecoverySlot.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Differences.h"

#include <QCborArray>
#include <QCborMap>
#include <QCoreApplication>
#include <QDir>
#include <QUuid>

namespace welkin {
namespace {

constexpr auto baseSuffix = ".saved";

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

QCborArray patchesOf(const SourceFile& file) {
    QCborArray patches;
    for (const Difference& each : differencesBetween(viewOf(file.saved), viewOf(file.bytes)))
        patches << QCborArray{static_cast<qint64>(each.begin), static_cast<qint64>(each.removed.size()),
                              QByteArray(each.inserted.data(), std::ssize(each.inserted))};
    return patches;
}

std::optional<QByteArray> patched(const QByteArray& base, const QCborArray& patches) {
    QByteArray bytes;
    qint64 kept = 0;
    for (const auto& patch : patches) {
        const qint64 begin = patch[0].toInteger(-1);
        const qint64 length = patch[1].toInteger(-1);
        if (begin < kept || length < 0 || length > base.size() - begin) return std::nullopt;
        bytes.append(QByteArrayView(base).sliced(kept, begin - kept)).append(patch[2].toByteArray());
        kept = begin + length;
    }
    return bytes.append(QByteArrayView(base).sliced(kept));
}

} // namespace

std::unique_ptr<RecoverySlot> RecoverySlot::fresh(const QString& parent) {
    return std::make_unique<RecoverySlot>(QDir(parent).filePath(uniqueName()));
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::abandoned(const QString& parent) {
    std::vector<std::unique_ptr<RecoverySlot>> found;
    for (const QFileInfo& each : QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        auto slot = std::make_unique<RecoverySlot>(each.filePath());
        if (!slot->claim()) continue;
        if (QFileInfo::exists(slot->indexPath()))
            found.push_back(std::move(slot));
        else
            slot->clear();
    }
    std::ranges::sort(found, std::greater(), &RecoverySlot::writtenAt);
    return found;
}

RecoverySlot::RecoverySlot(QString folder) : m_folder(std::move(folder)), m_lock(m_folder + ".lock") {
    // A lock is stale when its process has gone, and never by its age.
    m_lock.setStaleLockTime(0);
}

QString RecoverySlot::indexPath() const {
    return m_folder + "/work.cbor";
}

QDateTime RecoverySlot::writtenAt() const {
    return QFileInfo(indexPath()).lastModified();
}

bool RecoverySlot::claim() {
    // A lock may only look alive, by a process id in use or a computer renamed. The system guards one that is held.
    return m_lock.isLocked() || m_lock.tryLock() || (m_lock.removeStaleLockFile() && m_lock.tryLock());
}

Result<UnsavedWork> RecoverySlot::read() const {
    const auto damaged =
        refuse(FileCode::CannotRead, {m_folder, QCoreApplication::translate("Recovery", "it is damaged")});
    const auto bytes = readFile(indexPath());
    if (!bytes) return tl::make_unexpected(bytes.error());
    const QCborValue index = QCborValue::fromCbor(*bytes);
    if (const qint64 given = index["welkinRecovery"].toInteger(); given > version)
        return refuse(TreeCode::NewerVersion, {QString::number(given)});
    UnsavedWork work{index["title"].toString(), index["origin"].toString()};
    const QCborArray files = index["files"].toArray();
    for (const auto& file : files) {
        const auto saved = readFile(m_folder + u'/' + file["base"].toString());
        const auto text = saved ? patched(*saved, file["patches"].toArray()) : std::nullopt;
        const auto encoding = std::ranges::find(encodings, file["encoding"].toString(),
                                                [](Encoding each) { return QString(encodingName(each)); });
        if (!text || text->size() != file["size"].toInteger() || encoding == encodings.end()) return damaged;
        work.files.push_back({file["path"].toString(), *text, *encoding, true, *saved});
    }
    if (work.files.empty()) return damaged;
    return work;
}

Result<QString> RecoverySlot::keepBase(const QByteArray& bytes) {
    for (const auto& [name, kept] : m_bases)
        if ((kept.isSharedWith(bytes) || kept == bytes) && QFileInfo::exists(m_folder + u'/' + name)) return name;
    QString name = uniqueName() + baseSuffix;
    return writeFile(m_folder + u'/' + name, bytes).map([&] {
        m_bases[name] = bytes;
        return name;
    });
}

Outcome RecoverySlot::write(const UnsavedWork& work) {
    QDir folder(m_folder);
    // The lock comes first, or another studio could take the folder for an abandoned one.
    if (!QDir().mkpath(QFileInfo(m_folder).path()) || !claim() ||
        !(folder.exists() || QDir().mkdir(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner)))
        return refuse(FileCode::NoRecoveryCopy, {m_folder});
    QCborArray files;
    QStringList bases;
    for (const SourceFile& file : work.files) {
        const Result<QString> base = keepBase(file.saved);
        if (!base) return tl::make_unexpected(base.error());
        bases << *base;
        files << QCborMap{{"path", file.path},
                          {"encoding", encodingName(file.encoding)},
                          {"base", *base},
                          {"patches", patchesOf(file)},
                          {"size", file.bytes.size()}};
    }
    const QCborMap index{{"welkinRecovery", version}, {"title", work.title}, {"origin", work.origin}, {"files", files}};
    return writeFile(indexPath(), index.toCborValue().toCbor()).map([&] {
        for (const QString& name : folder.entryList({QStringLiteral("*") + baseSuffix})) {
            if (bases.contains(name)) continue;
            folder.remove(name);
            m_bases.erase(name);
        }
    });
}

void RecoverySlot::clear() {
    if (!m_lock.isLocked()) return;
    QFile::remove(indexPath());
    QDir(m_folder).removeRecursively();
    m_bases.clear();
    m_lock.unlock();
}

} // namespace welkin
