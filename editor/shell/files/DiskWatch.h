#pragma once

#include "model/base/files/Sources.h"

#include <QDateTime>
#include <QHash>
#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>

namespace welkin {

class FileWatch;

class Session;
struct Format;

/// Notices when another program changes a file of the document in front. It reads and compares off the GUI thread.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    struct Version {
        std::optional<FileId> file; ///< Nothing for a companion that the document does not have yet.
        QByteArray bytes;
        std::optional<SourceFile> abridged; ///< In place of `bytes`, for an include that was abridged.
    };

    /// It keeps what it finds to itself for as long as `isBusy`.
    DiskWatch(const Session& session, std::function<bool()> isBusy);
    ~DiskWatch() override;

signals:
    /// It has checked the files, as it does when the user comes back to the studio.
    void checked();
    void failed(const welkin::Diagnostic& reason);
    /// Once for each version that differs from what the file was opened or last saved as.
    void changed(const welkin::DiskWatch::Version& version);

private:
    struct FileCheck {
        Version version;
        QString path;
        QByteArray saved;
        bool mayBeAbsent = false;
        std::pair<QDateTime, qint64> stamp; ///< Time and size of the version that was last read.
        bool differs = false;
        std::shared_ptr<const Abridgement> abridgement;

        void readIfTouched(const Format& format);
    };

    void followDocument();
    void checkFiles();
    /// Whether a save or an edit has come between.
    bool isStale(const FileCheck& check) const;
    void report(const std::vector<FileCheck>& checks, int generation);

    const Session& m_session;
    std::function<bool()> m_isBusy;
    std::unique_ptr<FileWatch> m_watch;
    QTimer m_due;
    QHash<QString, std::pair<QDateTime, qint64>> m_stamps;
    QHash<QString, QByteArray> m_putOff; ///< Versions that the user has seen, and not decided about.
    int m_generation = 0;                ///< Counts the changes of document.
    bool m_isChecking = false;
};

} // namespace welkin
