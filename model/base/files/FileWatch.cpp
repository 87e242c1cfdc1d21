#include "model/base/files/FileWatch.h"

#include <QFileInfo>

namespace welkin {
namespace {

constexpr qsizetype pathsPolledInASecond = 50;

} // namespace

FileWatch::FileWatch() {
    m_settling.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::settle);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        // A watch follows a folder that is moved away, and so would not be set on the one that takes its place.
        if (stamps() != m_stamps) disarm();
        arm();
        emit touched();
    });
    // The system tells nothing when a folder or a link on the way to a file is replaced.
    connect(&m_polling, &QTimer::timeout, this, [this] {
        if (stamps() != m_stamps) settle();
    });
}

void FileWatch::watch(QStringList paths) {
    for (QString& path : paths) path = QFileInfo(path).absoluteFilePath();
    if (paths == m_paths) return;
    m_paths = std::move(paths);
    disarm();
    arm();
    if (m_paths.isEmpty())
        m_polling.stop();
    else
        m_polling.start(std::chrono::seconds(1 + m_paths.size() / pathsPolledInASecond));
}

std::vector<FileWatch::Stamp> FileWatch::stamps() const {
    std::vector<Stamp> all;
    all.reserve(m_paths.size());
    for (const QString& path : m_paths) {
        const QFileInfo info(path);
        all.emplace_back(info.canonicalFilePath(), info.metadataChangeTime());
    }
    return all;
}

/// An editor saves in several steps.
void FileWatch::settle() {
    if (!m_settling.isActive()) m_settling.start(std::chrono::milliseconds(100));
}

void FileWatch::disarm() {
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    if (!watched.isEmpty()) m_watcher.removePaths(watched);
}

/// The watcher loses a file that is replaced, and only its folder tells of that.
void FileWatch::arm() {
    m_stamps = stamps();
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo info(path);
        for (const QString& each : {info.absoluteFilePath(), info.absolutePath(), info.canonicalPath()})
            if (QFileInfo::exists(each)) m_watcher.addPath(each);
    }
}

} // namespace welkin
