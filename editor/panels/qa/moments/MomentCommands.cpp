#include "editor/panels/qa/moments/MomentCommands.h"

#include "editor/core/Background.h"
#include "editor/core/Session.h"
#include "editor/core/VillageSettings.h"
#include "editor/panels/qa/export/ExportDialog.h"
#include "editor/panels/qa/export/PictureFileChooser.h"
#include "editor/panels/qa/export/SheetDialog.h"
#include "editor/panels/qa/moments/MomentDocument.h"
#include "editor/panels/qa/moments/TileDialog.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/viewing/timeline/TimeText.h"
#include "preview/pictures/MissingArt.h"
#include "preview/pictures/PictureFile.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace welkin {

MomentCommands::MomentCommands(Session& session, Playback& playback, PreviewArea& preview, RenderThread& thread,
                               QWidget* window)
    : QObject(window), m_session(session), m_playback(playback), m_preview(preview), m_thread(thread),
      m_window(window) {}

QList<QToolButton*> MomentCommands::makeButtons() const {
    QToolButton* save = iconButton("camera", tr("Save the picture, with its Moment"));
    QToolButton* line = iconButton("copy", tr("Copy this Moment as one line of text"));
    connect(save, &QToolButton::clicked, this, &MomentCommands::savePicture);
    connect(line, &QToolButton::clicked, this, &MomentCommands::copy);
    return {save, line};
}

void MomentCommands::copy() {
    QApplication::clipboard()->setText(fromUtf8(encodeShot(m_preview.shot())));
    m_preview.say(tr("Copied this Moment as one line of text."));
}

void MomentCommands::paste() {
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (text.find(Shot::opening) == std::string::npos) {
        const std::optional<Instant> time = findInstant(fromUtf8(text));
        if (time && m_playback.worldTimeline().world().followsRealTime()) {
            m_playback.pause();
            m_playback.seekTo(*time);
            m_preview.say(tr("Went to %1.").arg(utcText(*time)));
            return;
        }
        m_preview.say(
            tr("The clipboard holds no Moment. Copy the whole line that starts with %1.").arg(fromUtf8(Shot::opening)),
            Severity::Warning);
        return;
    }
    recall(text, {});
}

void MomentCommands::choosePictureAndOpen() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a Picture's Moment"), pictureFolder(folder()),
                                                      tr("Pictures that Welkin saved (*.png)"));
    if (!path.isEmpty()) openPicture(path);
}

void MomentCommands::openPicture(const QString& path) {
    inBackground(
        this, [path] { return momentsInPicture(path); },
        [this, path](const Result<std::vector<std::string>>& lines) {
            if (lines)
                recallOneOf(*lines, path);
            else
                complain(lines.error());
        });
}

void MomentCommands::recallOneOf(const std::vector<std::string>& lines, const QString& path) {
    const auto count = static_cast<int>(lines.size());
    const std::optional<int> tile = count == 1 ? 0 : TileDialog::ask(m_window, count);
    if (tile) recall(lines.at(*tile), {.name = QFileInfo(path).fileName()}, QFileInfo(path).path());
}

void MomentCommands::recall(std::string_view line, Recalled origin, const QString& beside) {
    Result<Shot> shot = decodeShot(line);
    if (!shot) {
        complain(shot.error());
        return;
    }
    origin.shot = *shot;
    if (shot->sky()) {
        display(std::move(origin));
        return;
    }
    QStringList folders;
    for (const QString& each : {beside, folder()})
        if (!each.isEmpty()) folders << each;
    origin.files = artFilesOf(*shot, folders);
    const std::string place = shot->whereabouts ? shot->whereabouts->place : m_playback.shownPlace();
    const auto complete = [folders, whole = *shot, own = m_session.village().art().at(place).backdrop] {
        Shot fetched = whole;
        Diagnostics missing = fetchMissingArt(fetched, folders, own);
        return std::pair(std::move(fetched), std::move(missing));
    };
    inBackground(this, complete, [this, origin](const Result<std::pair<Shot, Diagnostics>>& result) {
        if (!result) {
            complain(result.error());
            return;
        }
        display({origin.name, result->first, origin.time, origin.files});
        for (const Diagnostic& each : result->second) complain(each);
    });
}

void MomentCommands::display(Recalled recalled) {
    // It may have been read in the background, and arrive during a save.
    if (m_session.isFrozen()) {
        m_session.whenThawed(this, [this, recalled] { display(recalled); });
        return;
    }
    finishTyping();
    if (const OpenDocument& open = m_session.current(); open.isStandIn() || open.isForMoment())
        m_session.add(documentFor(recalled.shot), tr("Moment"), OpenDocument::Role::ForMoment);
    emit recalling();
    m_playback.recall(std::move(recalled));
}

void MomentCommands::savePicture() {
    runExport(false);
}

void MomentCommands::exportPictures() {
    runExport(true);
}

void MomentCommands::runExport(bool withOptions) {
    m_playback.pause();
    const QString hour = fromUtf8(clockText(timeOfDay(m_playback.localTime()))).remove(u':');
    const QString name = m_playback.recalled() ? tr("moment") : QFileInfo(fileName()).baseName() + u'-' + hour;
    ExportDialog dialog(m_playback, m_preview.shot(), m_preview.markedRange(),
                        QDir(pictureFolder(folder())).filePath(name), m_thread, m_window);
    dialog.protect(filesInUse());
    connect(&dialog, &ExportDialog::saved, this, [this](const QString& message) { m_preview.say(message); });
    if (withOptions || dialog.saveAsShown()) dialog.exec();
}

void MomentCommands::drawSheet() {
    m_playback.pause();
    // A sheet is of the open file.
    if (m_playback.recalled()) m_playback.recall(std::nullopt);
    SheetDialog dialog(m_playback, m_preview.shot(), QDir(pictureFolder(folder())).filePath(fileName()), m_thread,
                       m_window);
    dialog.protect(filesInUse());
    connect(&dialog, &SheetDialog::saved, this, [this](const QString& message) { m_preview.say(message); });
    dialog.exec();
}

QStringList MomentCommands::filesInUse() const {
    QStringList files = m_playback.recalled() ? m_playback.recalled()->files : QStringList();
    for (const auto& each : m_session.open()) files << ambient::filesUsedBy(*each->document);
    return files;
}

QString MomentCommands::folder() const {
    const QString& path = m_session.document().path();
    return path.isEmpty() ? QString() : QFileInfo(path).path();
}

QString MomentCommands::fileName() const {
    return m_session.current().name();
}

void MomentCommands::complain(const Diagnostic& reason) {
    m_preview.say(messageOf(reason), severityOf(reason.code));
}

} // namespace welkin
