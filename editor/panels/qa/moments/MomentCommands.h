#pragma once

#include "editor/core/Playback.h"

#include <QObject>

class QToolButton;

namespace welkin {

class PreviewArea;
class RenderThread;
class Session;

/// Takes the picture that is shown out of the studio, as a line of text or as files, and brings such Moments back.
class MomentCommands : public QObject {
    Q_OBJECT

public:
    MomentCommands(Session& session, Playback& playback, PreviewArea& preview, RenderThread& thread, QWidget* window);

    /// For a panel: one that saves the picture, and one that copies its Moment.
    QList<QToolButton*> makeButtons() const;

    void copy();
    void paste();
    void choosePictureAndOpen();
    void openPicture(const QString& path);
    /// `origin` says where the line comes from, and gets its shot. The backdrop is looked for in `beside`, and beside
    /// the open file.
    void recall(std::string_view line, Recalled origin, const QString& beside = {});

    void savePicture();
    void exportPictures();
    void drawSheet();

signals:
    /// A Moment is about to be shown, so the picture has to be in sight.
    void recalling();

private:
    void display(Recalled recalled);
    void recallOneOf(const std::vector<std::string>& lines, const QString& path);
    QStringList filesInUse() const;
    QString folder() const;
    void runExport(bool withOptions);
    QString fileName() const;
    void complain(const Diagnostic& reason);

    Session& m_session;
    Playback& m_playback;
    PreviewArea& m_preview;
    RenderThread& m_thread;
    QWidget* m_window;
};

} // namespace welkin
