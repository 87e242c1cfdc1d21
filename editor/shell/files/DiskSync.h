#pragma once

#include "editor/shell/files/ConflictDialog.h"
#include "model/document/Document.h"

#include <QDeadlineTimer>
#include <QObject>

#include <memory>

namespace welkin {

class DiskWatch;
class Session;

/// Brings the document in front and the disk together: it saves, and takes in what other programs have changed.
/// Where the two have both changed, the user chooses.
class DiskSync : public QObject {
    Q_OBJECT

public:
    DiskSync(Session& session, QWidget* window);
    ~DiskSync() override;

    /// Each says what went wrong, and is false if anything is left unsaved.
    bool save();
    bool saveAs(const QString& path);

private:
    enum class Saving { Written, GaveWay, Cancelled };

    /// Up to the first that fails, and says which were written, along with those that are already.
    bool saveFiles(const std::vector<FileId>& files, std::vector<FileId> written);
    Result<Saving> saveFile(FileId file);
    Document::JobRunner saverFor(const QString& path);

    // These wait with the session frozen.
    Result<QByteArray> readInBackground(const QString& path);
    ConflictDialog::Choice askAboutConflict(FileId file, const QByteArray& theirs, ConflictDialog::Occasion occasion);
    void tellOfFailure(const QString& text);

    void takeVersion(std::optional<FileId> file, const QByteArray& bytes);

    Session& m_session;
    QWidget* m_window;
    std::unique_ptr<DiskWatch> m_watch;
    QDeadlineTimer m_quietOnReloads; ///< One notice does for a run of them.
};

} // namespace welkin
