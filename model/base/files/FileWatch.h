#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace welkin {

/// Tells when files may have changed, even if they or their folders were replaced, or do not exist yet.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();
    void watch(QStringList paths);

signals:
    void touched();

private:
    /// Which file a path leads to, and when that last changed.
    using Stamp = std::pair<QString, QDateTime>;

    std::vector<Stamp> stamps() const;
    void settle();
    void arm();
    void disarm();

    QStringList m_paths;
    std::vector<Stamp> m_stamps;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QTimer m_polling;
};

} // namespace welkin
