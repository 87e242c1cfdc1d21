#pragma once

#include "editor/core/OpenDocument.h"
#include "editor/shell/files/DiskSync.h"
#include "editor/shell/files/Samples.h"
#include "model/project/Formats.h"

namespace welkin {

class DocumentRecoveries;
struct Look;

/// New, Open, Save and Close, with their questions. No path through them loses unsaved work unasked.
/// While one waits, another that opens a file is put off, and one that saves or closes is not done.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget* window);
    ~FileCommands() override;

    void createNew(const Format& format) { createFromText(format, format.blank); }
    void createFromText(const Format& format, const QByteArray& text);
    /// The answer leads to `createFromText`.
    void askForAmbience(const Format& format) { emit ambienceWanted(format); }
    /// The answer leads to `createFromLook`.
    void askForLook(const Format& format) { emit lookWanted(format); }
    void createFromLook(const Format& format, const Look& look);
    void openSample(const QString& name = firstSample);
    void chooseAndOpen();
    void chooseFolderAndOpen();
    /// Returns once it is open, refused or cancelled. A file that is open already comes to the front.
    void open(const QString& path);
    void openAll(QStringList paths);
    void show(DocumentId id);
    /// Opens the sceneries that lack includes anew.
    void chooseGameFolder();
    /// Each is false if anything is left unsaved.
    bool save();
    bool saveAs();
    bool saveAll();
    void close(DocumentId id);
    /// Asks about the unsaved work in each document, and tells whether all may go.
    bool mayDiscardAll();
    /// From now on, the window goes on while a large document is read.
    void readInBackground();
    /// Offers what a studio that ended abruptly has left in `folder`, and from now on keeps unsaved work there.
    void startRecovery(const QString& folder);

signals:
    void lookWanted(const welkin::Format& format);
    void ambienceWanted(const welkin::Format& format);
    /// A picture was asked for, which is no document but may carry a Moment.
    void pictureWanted(const QString& path);
    /// The user has asked for the document in front, or has to see it to answer a question.
    void documentWanted();
    /// The user has tried to close the stand-in.
    void nothingToClose();
    /// For whoever else holds unsaved work.
    void recoveryStarted(const QString& folder);

private:
    /// So that a drag or a half-typed value ends in the document that it began in.
    void finishEditing();
    void add(std::unique_ptr<Document> document, const QString& draftName = {});
    /// Null if the user cancels, or has been told why it cannot be read.
    std::unique_ptr<Document> read(const QString& path);
    bool mayDiscard(DocumentId id);
    std::vector<DocumentId> modifiedDocuments() const;
    /// Empty if the user cancels.
    QString chooseNewPath();
    QString startingFolder() const;

    Session& m_session;
    QWidget* m_window;
    DiskSync m_disk;
    std::unique_ptr<DocumentRecoveries> m_recoveries;
};

} // namespace welkin
