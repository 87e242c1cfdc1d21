#pragma once

#include "editor/files/Opener.h"
#include "model/formats/Formats.h"

#include <QDeadlineTimer>

namespace welkin {

class DiskWatch;
class Recovery;
class Session;
struct UnsavedWork;

/// New, Open and Save, with their questions. No path through them loses unsaved work unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget* window);
    ~FileCommands() override;

    static constexpr auto firstSample = "summer.scn";

    /// By its name in resources/samples. It belongs to no folder until it is saved.
    static std::unique_ptr<Document> sample(const QString& name = firstSample);

    void createNew(const Format& format);
    void openSample(const QString& name = firstSample);
    void chooseAndOpen();
    void open(const QString& path);
    /// Each is false if anything is left unsaved.
    bool save();
    bool saveAs();
    /// Asks about unsaved work, and tells whether the document may go.
    bool mayDiscard();
    /// Offers what a studio that ended abruptly has left in `folder`, and from now on keeps unsaved work there.
    void keepWorkIn(const QString& folder);
    void keepWorkInStandardFolder();

signals:
    /// For whoever else holds unsaved work.
    void keepingWorkIn(const QString& folder);

private:
    enum class Saving { Written, GaveWay, Cancelled };

    void adopt(Opener::Opened opened);
    bool recover(const UnsavedWork& work);
    /// Up to the first that fails, and says which were written, along with those that are already.
    bool saveFiles(const std::vector<FileId>& files, std::vector<FileId> written);
    Result<Saving> saveFile(FileId file);
    Document::JobRunner savingAside(const QString& path);
    void takeNews(std::optional<FileId> file, const QByteArray& bytes);
    bool succeeded(const Outcome& outcome);
    QString startingFolder() const;

    Session& m_session;
    QWidget* m_window;
    Opener m_opener;
    std::unique_ptr<DiskWatch> m_disk;
    std::unique_ptr<Recovery> m_recovery;
    QDeadlineTimer m_quietOnReloads; ///< One notice does for a run of them.
    bool m_editedSinceAsked = false;
    bool m_isBusy = false; ///< While waiting for the disk, during which events are still handled.
};

} // namespace welkin
