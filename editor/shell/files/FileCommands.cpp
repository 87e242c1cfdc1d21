#include "editor/shell/files/FileCommands.h"

#include "editor/core/Session.h"
#include "editor/shell/files/DocumentRecoveries.h"
#include "editor/shell/files/GameFolder.h"
#include "editor/shell/files/RecentFiles.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/FileFilter.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/project/LookEdit.h"
#include "preview/pictures/PictureFile.h"
#include "preview/widgets/RepaintHold.h"

#include <QFileDialog>

#include <ranges>

namespace welkin {
namespace {

/// Or the first painting of the Problems panel would, which takes a while in a large file.
void countLinesOfFindings(const Document& document) {
    for (const Diagnostic& each : document.contents().diagnostics) document.sources().positionOf(each.span);
}

} // namespace

FileCommands::FileCommands(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window), m_disk(session, window) {}

FileCommands::~FileCommands() = default;

void FileCommands::startRecovery(const QString& folder) {
    m_recoveries = std::make_unique<DocumentRecoveries>(m_session, folder + "/documents", this);
    m_recoveries->offerAbandoned(m_window);
    if (!m_session.current().isStandIn()) emit documentWanted();
    emit recoveryStarted(folder);
}

void FileCommands::readInBackground() {
    m_session.readInBackground(std::chrono::milliseconds(50), [this](const Document::DiskJob& job) {
        // Painting the old state would only slow the reading of the new.
        RepaintHold hold;
        hold.begin(*m_window, std::chrono::milliseconds(70));
        return waitFor(m_window, tr("Reading the text…"), job);
    });
}

void FileCommands::finishEditing() {
    m_session.awaitReading();
    m_session.endDrag();
    finishTyping();
}

void FileCommands::add(std::unique_ptr<Document> document, const QString& draftName) {
    finishEditing();
    m_session.add(std::move(document), draftName);
    emit documentWanted();
}

void FileCommands::show(DocumentId id) {
    finishEditing();
    m_session.bringForward(id);
    emit documentWanted();
}

void FileCommands::createFromText(const Format& format, const QByteArray& text) {
    add(makeDocument(format, {}, text, chosenFolders()));
}

void FileCommands::createFromLook(const Format& format, const Look& look) {
    if (const Result<QByteArray> text = looks::newFileText(format, look))
        createFromText(format, *text);
    else
        tell(m_window, messageOf(text.error()));
}

void FileCommands::openSample(const QString& name) {
    add(sampleDocument(name), name);
}

void FileCommands::chooseAndOpen() {
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats()) {
        filters << filterOf(format);
        patterns << format.patterns();
    }
    filters << tr("Pictures that Welkin saved (*.png)");
    patterns << QStringLiteral("*.png");
    filters.prepend(tr("Everything that Welkin opens (%1)").arg(patterns.join(u' ')));
    openAll(QFileDialog::getOpenFileNames(m_window, tr("Open"), startingFolder(), filters.join(u";;")));
}

void FileCommands::chooseFolderAndOpen() {
    const QString folder = QFileDialog::getExistingDirectory(m_window, tr("Open a Game's Folder"), startingFolder());
    if (!folder.isEmpty()) open(folder);
}

void FileCommands::openAll(QStringList paths) {
    // Pictures last, since opening a document ends the Moment that is shown.
    std::ranges::stable_partition(paths, std::not_fn(isPicturePath));
    for (const QString& path : std::as_const(paths)) open(path);
}

void FileCommands::open(const QString& path) {
    if (!m_session.awaitReading()) {
        m_session.whenThawed(this, [this, path] { open(path); });
        return;
    }
    if (isPicturePath(path)) {
        emit pictureWanted(path);
        return;
    }
    const QString root = gameFileOf(QFileInfo(path).absoluteFilePath());
    if (const OpenDocument* known = m_session.findFile(root)) {
        show(known->id);
        return;
    }
    finishEditing();
    std::unique_ptr<Document> document = read(root);
    if (!document) return;
    RecentFiles::remember(root);
    add(std::move(document));
}

std::unique_ptr<Document> FileCommands::read(const QString& path) {
    // Or a second request for the same file could open it meanwhile.
    const Session::Freeze freeze(m_session);
    const auto opened = std::make_shared<Result<std::unique_ptr<Document>>>();
    const auto work = [opened, path, folders = chosenFolders()] {
        *opened = attempt([&] { return openDocument(path, folders); });
        if (*opened) countLinesOfFindings(***opened);
    };
    if (!waitUnlessCancelled(m_window, tr("Opening %1…").arg(QDir::toNativeSeparators(path)), work)) return nullptr;
    if (!*opened) {
        tell(m_window, messageOf(opened->error()));
        return nullptr;
    }
    return std::move(**opened);
}

void FileCommands::chooseGameFolder() {
    const QString folder =
        QFileDialog::getExistingDirectory(m_window, tr("The Game's Scenery Folder"), chosenFolders().gameIncludes);
    if (folder.isEmpty()) return;
    QSettings().setValue(gameSceneryKey, folder);

    const auto isMissing = [](const Diagnostic& each) {
        return each.code == SceneryCode::MissingInclude || each.code == SceneryCode::MissingIncludes;
    };
    std::vector<std::pair<DocumentId, QString>> incomplete;
    for (const auto& each : m_session.open() | std::views::reverse)
        if (!each->document->path().isEmpty() && std::ranges::any_of(each->document->contents().diagnostics, isMissing))
            incomplete.emplace_back(each->id, each->document->path());
    for (const auto& [id, path] : incomplete) {
        close(id);
        open(path);
    }
}

bool FileCommands::save() {
    if (!m_session.awaitReading()) return false;
    finishEditing();
    return m_session.document().path().isEmpty() ? saveAs() : m_disk.save();
}

bool FileCommands::saveAs() {
    if (!m_session.awaitReading()) return false;
    finishEditing();
    if (const Outcome allowed = m_session.document().checkMayWrite(FileId::Root); !allowed) {
        tell(m_window, messageOf(allowed.error()));
        return false;
    }
    const QString path = chooseNewPath();
    if (path.isEmpty()) return false;
    const bool isSaved = m_disk.saveAs(path);
    if (m_session.document().path() == path) RecentFiles::remember(path);
    return isSaved;
}

QString FileCommands::chooseNewPath() {
    const Session::Freeze freeze(m_session);
    const OpenDocument& current = m_session.current();
    const Format& format = current.document->format();
    QFileDialog dialog(m_window, tr("Save As"), startingFolder(), filterOf(format));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.suffixes.front());
    dialog.selectFile(current.document->path().isEmpty() ? current.draftName : current.document->path());
    if (dialog.exec() != QDialog::Accepted) return {};
    QString path = dialog.selectedFiles().front();
    if (formatOf(path) != &format) {
        tell(m_window, messageOf({FileCode::WrongSuffix, {}, {path, format.patterns()}}));
        return {};
    }
    if (const OpenDocument* other = m_session.findFile(path); other && other != &current) {
        tell(m_window, tr("%1 is open in another tab. Close it first, or choose another name.").arg(other->name()));
        return {};
    }
    return path;
}

bool FileCommands::saveAll() {
    if (!m_session.awaitReading()) return false;
    finishEditing();
    const DocumentId inFront = m_session.current().id;
    for (const DocumentId id : modifiedDocuments()) {
        show(id);
        if (!save()) return false;
    }
    m_session.bringForward(inFront);
    return true;
}

void FileCommands::close(DocumentId id) {
    // The second click of a double one can arrive while the first is still asking.
    if (!m_session.awaitReading() || !m_session.find(id)) return;
    if (m_session.find(id)->isStandIn()) {
        emit nothingToClose();
        return;
    }
    if (!mayDiscard(id)) return;
    if (m_session.open().size() == 1) m_session.add(sampleDocument(), firstSample, OpenDocument::Role::StandIn);
    m_session.close(id);
}

bool FileCommands::mayDiscardAll() {
    if (!m_session.awaitReading()) return false;
    finishEditing();
    const std::vector<DocumentId> modified = modifiedDocuments();
    if (!std::ranges::all_of(modified, [this](DocumentId id) { return mayDiscard(id); })) return false;
    // Only now, since a Cancel for the last leaves the edits of the first in the studio.
    for (const DocumentId id : modified)
        if (m_recoveries) m_recoveries->dropCopy(id);
    return true;
}

bool FileCommands::mayDiscard(DocumentId id) {
    finishEditing();
    const OpenDocument& asked = *m_session.find(id);
    QStringList names;
    for (const FileId file : asked.document->modifiedFiles())
        names << (asked.document->path().isEmpty() ? asked.name()
                                                   : QFileInfo(asked.document->sources()[file].path).fileName());
    if (names.isEmpty()) return true;
    names.removeDuplicates();
    show(id);
    const auto answer = [&] {
        const Session::Freeze freeze(m_session);
        return ask(m_window, tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)),
                   QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    }();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

std::vector<DocumentId> FileCommands::modifiedDocuments() const {
    std::vector<DocumentId> modified;
    for (const auto& each : m_session.open())
        if (each->isModified()) modified.push_back(each->id);
    return modified;
}

QString FileCommands::startingFolder() const {
    const QString& path = m_session.document().path();
    const QString beside = path.isEmpty() ? RecentFiles::paths().value(0) : path;
    return beside.isEmpty() ? QString() : QFileInfo(beside).path();
}

} // namespace welkin
