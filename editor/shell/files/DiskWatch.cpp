#include "editor/shell/files/DiskWatch.h"

#include "editor/core/Background.h"
#include "editor/core/Session.h"
#include "model/base/files/Disk.h"
#include "model/base/files/FileWatch.h"
#include "model/maszyna/route/Abridging.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QGuiApplication>

namespace welkin {
namespace {

/// The system has only so many watches. The other includes are looked at when the user comes back to the studio.
constexpr qsizetype mostLockedFilesWatched = 200;
/// Some file systems give two writes within this time the same stamp.
constexpr qint64 stampSeconds = 2;

} // namespace

DiskWatch::DiskWatch(const Session& session, std::function<bool()> isBusy)
    : m_session(session), m_isBusy(std::move(isBusy)), m_watch(std::make_unique<FileWatch>()) {
    connect(m_watch.get(), &FileWatch::touched, this, &DiskWatch::checkFiles, Qt::QueuedConnection);
    m_due.setSingleShot(true);
    m_due.setInterval(std::chrono::milliseconds(250));
    connect(&m_due, &QTimer::timeout, this, &DiskWatch::checkFiles);
    connect(&session, &Session::changed, this, &DiskWatch::followDocument);
    connect(&session, &Session::replaced, this, [this] {
        ++m_generation;
        m_stamps.clear();
        m_due.start();
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) m_due.start();
    });
}

DiskWatch::~DiskWatch() = default;

void DiskWatch::followDocument() {
    const Document& document = m_session.document();
    QStringList paths;
    if (!document.path().isEmpty()) {
        paths << companionPathOf(document.path());
        std::vector<FileId> files = document.sources().ids();
        // All of a folder's files take edits, so there those that values come from go first.
        const std::vector<FileId>& inUse = document.contents().includes;
        if (document.isFolder())
            std::ranges::stable_partition(files, [&](FileId file) { return std::ranges::binary_search(inUse, file); });
        for (const FileId file : files)
            if (const SourceFile& source = document.sources()[file];
                (source.editable && !document.isFolder()) || paths.size() < mostLockedFilesWatched)
                paths << source.path;
    }
    m_watch->watch(paths);
}

void DiskWatch::FileCheck::readIfTouched(const Format& format) {
    if (abridgement) {
        if (stampOf(path) == abridgement->stamp) return;
        if (const Result<SourceFile> read = scenery::readInclude(path, format)) version.abridged = *read;
        differs = version.abridged.has_value();
        return;
    }
    const QFileInfo info(path);
    const std::pair now(info.lastModified(), info.exists() ? info.size() : -1);
    if (now == stamp) return;
    const auto read = mayBeAbsent && !info.exists() && QFileInfo::exists(info.path()) ? QByteArray() : readFile(path);
    // The studio keeps what it has of a file that is gone.
    if (!read) return;
    const bool isSettled = !info.exists() || std::abs(now.first.secsTo(QDateTime::currentDateTimeUtc())) > stampSeconds;
    stamp = isSettled ? now : decltype(stamp)();
    differs = *read != saved;
    if (differs) version.bytes = *read;
}

void DiskWatch::checkFiles() {
    const Document& document = m_session.document();
    if (document.path().isEmpty()) return;
    if (m_isChecking || m_isBusy()) {
        m_due.start();
        return;
    }
    std::vector<FileCheck> checks;
    bool mayGetCompanion = document.format().takesCompanion;
    for (const FileId file : document.sources().ids()) {
        const SourceFile& source = document.sources()[file];
        checks.push_back({{file}, source.path, source.saved, document.isCompanion(file)});
        checks.back().abridgement = source.abridgement;
        mayGetCompanion &= !document.isCompanion(file);
    }
    if (mayGetCompanion) checks.push_back({{}, companionPathOf(document.path()), {}, true});
    for (FileCheck& each : checks) each.stamp = m_stamps.value(each.path);
    m_isChecking = true;
    inBackground(
        this,
        [checks = std::move(checks), format = &document.format()] {
            std::vector<FileCheck> done = checks;
            for (FileCheck& each : done) each.readIfTouched(*format);
            return done;
        },
        [this, generation = m_generation](const Result<std::vector<FileCheck>>& done) {
            if (done)
                report(*done, generation);
            else
                emit failed(done.error());
            m_isChecking = false;
        });
}

bool DiskWatch::isStale(const FileCheck& check) const {
    const Document& document = m_session.document();
    if (!check.version.file)
        return check.path != companionPathOf(document.path()) ||
               std::ranges::any_of(document.sources().ids(), [&](FileId file) { return document.isCompanion(file); });
    const SourceFile& source = document.sources()[*check.version.file];
    return source.path != check.path || !source.saved.isSharedWith(check.saved);
}

void DiskWatch::report(const std::vector<FileCheck>& checks, int generation) {
    // A checkout may change thousands of includes at once.
    const QDeadlineTimer turn(std::chrono::milliseconds(50));
    for (const FileCheck& each : checks) {
        if (generation != m_generation) return;
        if (each.differs && (turn.hasExpired() || m_isBusy() || isStale(each))) {
            m_due.start();
            return;
        }
        const auto isUndecided = [&] {
            if (!each.differs || !each.version.file || generation != m_generation) return false;
            const SourceFile& source = m_session.document().sources()[*each.version.file];
            return source.isModified() && source.saved != each.version.bytes;
        };
        const auto putOff = m_putOff.constFind(each.path);
        if (each.differs && !(putOff != m_putOff.cend() && *putOff == each.version.bytes && isUndecided()))
            emit changed(each.version);
        if (isUndecided()) {
            m_putOff[each.path] = each.version.bytes;
        } else {
            m_putOff.remove(each.path);
            m_stamps[each.path] = each.stamp;
        }
    }
    // In a turn of its own, since both a new version and the search for other files have the document read.
    QTimer::singleShot(std::chrono::milliseconds(10), this, [this] {
        if (m_isBusy())
            m_due.start();
        else
            emit checked();
    });
}

} // namespace welkin
