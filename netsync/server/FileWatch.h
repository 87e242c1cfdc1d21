#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace welkin::net {

/// Tells when files may have changed, even if they were replaced, or do not exist yet.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();
    void watch(QStringList paths);

signals:
    void touched();

private:
    void arm();

    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace welkin::net
