#include "netsync/server/FileWatch.h"

#include <QFileInfo>

namespace welkin::net {

FileWatch::FileWatch() {
    m_settling.setSingleShot(true);
    // An editor saves in several steps.
    const auto settle = [this] {
        if (!m_settling.isActive()) m_settling.start(std::chrono::milliseconds(100));
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, settle);
    connect(&m_settling, &QTimer::timeout, this, [this] {
        arm();
        emit touched();
    });
}

void FileWatch::watch(QStringList paths) {
    m_paths = std::move(paths);
    arm();
}

/// The watcher loses a file that is replaced, and only its folder tells of that.
void FileWatch::arm() {
    for (const QString& path : std::as_const(m_paths)) {
        const QFileInfo info(path);
        for (const QString& each : {info.absoluteFilePath(), info.absolutePath(), info.canonicalPath()})
            if (QFileInfo::exists(each)) m_watcher.addPath(each);
    }
}

} // namespace welkin::net
