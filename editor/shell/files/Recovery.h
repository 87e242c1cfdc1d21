#pragma once

#include "editor/shell/files/UnsavedWork.h"

#include <QThreadPool>
#include <QTimer>

namespace welkin {

class RecoverySlot;

/// Keeps a copy of unsaved work on disk, within a second of each edit and off the GUI thread, and offers what a studio
/// that ended abruptly has left. The copy goes only when the work is saved, or the user has let it go.
class Recovery : public QObject {
    Q_OBJECT

public:
    using Snapshot = std::function<std::optional<UnsavedWork>()>;
    /// Tells whether it has taken the work on.
    using Restore = std::function<bool(const UnsavedWork&)>;

    /// Among the user's application data.
    static QString standardFolder();

    Recovery(const QString& folder, Snapshot snapshot);
    ~Recovery() override;

    /// To be called after every change to the work, a save included.
    void follow();
    /// The work is saved or unwanted, so the copy need not outlive us, unless more changes follow.
    void dropCopy() { m_isDropped = true; }
    /// Asks about each piece of abandoned work, until one is restored.
    void offer(QWidget* window, const Restore& restore);
    /// The work in an abandoned slot, if the user wants it back.
    static std::optional<UnsavedWork> askAbout(QWidget* window, RecoverySlot& slot);
    /// Goes on in the slot that the work was restored from, so that there is no moment without a copy.
    void adopt(std::unique_ptr<RecoverySlot> slot);

signals:
    /// The copy has caught up with the work.
    void kept();
    /// Once for a run of failures.
    void failed(const welkin::Diagnostic& reason);

private:
    void keep();

    QString m_folder;
    Snapshot m_snapshot;
    std::shared_ptr<RecoverySlot> m_slot; ///< Only the writer touches it.
    QThreadPool m_writer;
    QTimer m_due;
    bool m_isWriting = false;
    bool m_hasCopy = false;
    bool m_isDropped = false;
    bool m_isFailing = false;
};

} // namespace welkin
