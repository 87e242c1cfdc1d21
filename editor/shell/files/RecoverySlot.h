#pragma once

#include "editor/shell/files/UnsavedWork.h"

#include <QDateTime>
#include <QLockFile>

namespace welkin {

/// A folder that keeps one piece of unsaved work. It is locked for as long as its studio runs, so no other takes it.
/// What a file was last saved as is written once, and after that only the patches that lead to its text.
class RecoverySlot {
public:
    static constexpr int version = 1;

    /// A new one below `parent`. Nothing is made until something is written.
    static std::unique_ptr<RecoverySlot> fresh(const QString& parent);
    /// Those below `parent` whose studio has gone, the latest first. Each is ours for as long as it is held.
    static std::vector<std::unique_ptr<RecoverySlot>> abandoned(const QString& parent);

    explicit RecoverySlot(QString folder);

    const QString& folder() const { return m_folder; }
    QDateTime writtenAt() const;
    Result<UnsavedWork> read() const;
    /// A failure leaves what was written before.
    Outcome write(const UnsavedWork& work);
    void clear();

private:
    QString indexPath() const;
    bool claim();
    Result<QString> keepBase(const QByteArray& bytes);

    QString m_folder;
    QLockFile m_lock;
    std::map<QString, QByteArray> m_bases; ///< By the name of the file that holds each.
};

} // namespace welkin
