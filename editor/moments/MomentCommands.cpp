#include "editor/moments/MomentCommands.h"

#include "editor/export/ExportDialog.h"
#include "editor/export/SheetDialog.h"
#include "editor/preview/PreviewPanel.h"
#include "editor/session/Background.h"
#include "editor/session/Session.h"
#include "editor/session/Village.h"
#include "model/checks/Messages.h"
#include "preview/PictureFile.h"
#include "preview/pictures/MissingArt.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QInputDialog>

namespace welkin {

MomentCommands::MomentCommands(const Session& session, Timeline& timeline, PreviewPanel& preview, RenderThread& thread,
                               QWidget* window)
    : QObject(window), m_session(session), m_timeline(timeline), m_preview(preview), m_thread(thread),
      m_window(window) {}

void MomentCommands::copy() {
    QApplication::clipboard()->setText(fromUtf8(encodeShot(m_preview.shot())));
    m_preview.say(tr("Copied this Moment as one line of text."));
}

void MomentCommands::paste() {
    recall(QApplication::clipboard()->text().toStdString(), tr("pasted"));
}

void MomentCommands::choosePictureAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Picture's Moment"), {},
                                                      tr("Pictures that Welkin saved (*.png)"));
    if (!path.isEmpty()) openPicture(path);
}

void MomentCommands::openPicture(const QString& path) {
    const auto lines = momentsInPicture(path);
    if (!lines) return complain(lines.error());
    const auto count = static_cast<int>(lines->size());
    bool chosen = true;
    const int tile = count == 1 ? 1
                                : QInputDialog::getInt(m_window, tr("Contact Sheet"),
                                                       tr("Which of its %1 pictures, counted row by row?").arg(count),
                                                       1, 1, count, 1, &chosen);
    if (chosen) recall(lines->at(tile - 1), QFileInfo(path).fileName(), QFileInfo(path).path());
}

void MomentCommands::recall(std::string_view line, const QString& name, const QString& folder) {
    Result<Shot> shot = decodeShot(line);
    if (!shot) return complain(shot.error());
    if (shot->sky()) return m_timeline.recall(Recalled{name, std::move(*shot)});
    const ambient::UserPicture& own = m_session.village().art().art.backdrop;
    if (ambient::UserPicture& backdrop = shot->village()->art.backdrop; backdrop.name == own.name) backdrop = own;
    QStringList folders;
    if (!folder.isEmpty()) folders << folder;
    if (const QString& path = m_session.document().path(); !path.isEmpty()) folders << QFileInfo(path).path();
    const auto complete = [folders, whole = *shot] {
        Shot fetched = whole;
        Diagnostics missing = fetchMissingArt(fetched, folders);
        return std::pair(std::move(fetched), std::move(missing));
    };
    inBackground(this, complete, [this, name](const std::pair<Shot, Diagnostics>& result) {
        m_timeline.recall(Recalled{name, result.first});
        for (const Diagnostic& each : result.second) complain(each);
    });
}

void MomentCommands::savePicture() {
    runExport(false);
}

void MomentCommands::exportPictures() {
    runExport(true);
}

void MomentCommands::runExport(bool withOptions) {
    m_timeline.pause();
    const QString hour = fromUtf8(clockText(timeOfDay(m_timeline.localTime()))).remove(u':');
    const QString name = m_timeline.recalled() ? tr("moment") : QFileInfo(fileName()).baseName() + u'-' + hour;
    ExportDialog dialog(m_timeline, m_preview.shot(), m_preview.markedRange(), name, m_thread, m_window);
    connect(&dialog, &ExportDialog::saved, this, [this](const QString& message) { m_preview.say(message); });
    if (withOptions || dialog.begin()) dialog.exec();
}

void MomentCommands::drawSheet() {
    m_timeline.pause();
    // A sheet is of the open file.
    if (m_timeline.recalled()) m_timeline.recall(std::nullopt);
    SheetDialog dialog(m_timeline, m_preview.shot(), fileName(), m_thread, m_window);
    connect(&dialog, &SheetDialog::saved, this, [this](const QString& message) { m_preview.say(message); });
    dialog.exec();
}

QString MomentCommands::fileName() const {
    const QString& path = m_session.document().path();
    return path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
}

void MomentCommands::complain(const Diagnostic& reason) {
    m_preview.say(messageOf(reason), severityOf(reason.code));
}

} // namespace welkin
