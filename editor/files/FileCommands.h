#pragma once

#include "editor/files/Opener.h"
#include "model/formats/Formats.h"

namespace welkin {

class Session;

/// New, Open and Save, with their questions. No path through them loses unsaved work unasked.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, QWidget* window);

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

private:
    void adopt(Opener::Opened opened);
    bool saveFile(FileId file);
    bool succeeded(const Outcome& outcome);
    QString startingFolder() const;

    Session& m_session;
    QWidget* m_window;
    Opener m_opener;
    bool m_editedSinceAsked = false;
};

} // namespace welkin
