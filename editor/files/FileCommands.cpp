#include "editor/files/FileCommands.h"

#include "editor/files/ConflictDialog.h"
#include "editor/files/DiskWatch.h"
#include "editor/files/RecentFiles.h"
#include "editor/files/Recovery.h"
#include "editor/files/Waiting.h"
#include "editor/session/Session.h"
#include "editor/widgets/Plain.h"
#include "model/checks/Messages.h"
#include "model/document/Disk.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>

namespace welkin {
namespace {

QString filterOf(const Format& format) {
    return QStringLiteral("%1 (%2)").arg(format.displayName(), format.patterns());
}

} // namespace

FileCommands::FileCommands(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window),
      m_opener(window, [this](Opener::Opened opened) { adopt(std::move(opened)); }) {
    connect(&session.history(), &QUndoStack::indexChanged, this, [this] { m_editedSinceAsked = true; });
    m_disk = std::make_unique<DiskWatch>(session, [this] {
        return m_isBusy || m_session.isDragging() || QApplication::activeModalWidget() ||
               QApplication::activePopupWidget();
    });
    connect(m_disk.get(), &DiskWatch::changed, this,
            [this](const DiskWatch::News& news) { takeNews(news.file, news.bytes); });
}

FileCommands::~FileCommands() = default;

void FileCommands::keepWorkInStandardFolder() {
    keepWorkIn(Recovery::standardFolder());
}

void FileCommands::keepWorkIn(const QString& folder) {
    m_recovery =
        std::make_unique<Recovery>(folder + "/documents", [this] { return unsavedWorkOf(m_session.document()); });
    m_recovery->setParent(this);
    connect(&m_session, &Session::changed, m_recovery.get(), &Recovery::follow);
    connect(m_recovery.get(), &Recovery::failed, &m_session, &Session::remarked);
    m_recovery->offer(m_window, [this](const UnsavedWork& work) { return recover(work); });
    emit keepingWorkIn(folder);
}

bool FileCommands::recover(const UnsavedWork& work) {
    m_opener.stopWaiting();
    if (!mayDiscard()) return false;
    Opener::Opened recovered;
    waitFor(m_window, tr("Recovering %1…").arg(work.title), [&] { recovered = documentWith(work); });
    if (!recovered) return succeeded(tl::make_unexpected(recovered.error()));
    m_session.replaceDocument(std::move(*recovered));
    return true;
}

void FileCommands::takeNews(std::optional<FileId> file, const QByteArray& bytes) {
    if (!file) return m_session.attachCompanion(bytes);
    const SourceFile mine = m_session.document().sources()[*file];
    if (mine.bytes == bytes) return m_session.setSaved(*file, mine.bytes);
    if (!mine.isModified()) {
        m_session.reload(*file, bytes);
        if (std::exchange(m_quietOnReloads, QDeadlineTimer(std::chrono::seconds(1))).hasExpired())
            emit m_session.remarked({Code::Reloaded, {}, {QFileInfo(mine.path).fileName()}});
        return;
    }
    const QScopedValueRollback busy(m_isBusy, true);
    m_opener.stopWaiting();
    const auto choice = ConflictDialog::ask(m_window, mine, bytes, ConflictDialog::Occasion::Noticed);
    if (choice == ConflictDialog::Choice::Mine) m_session.setSaved(*file, bytes);
    if (choice == ConflictDialog::Choice::Theirs) m_session.reload(*file, bytes);
}

std::unique_ptr<Document> FileCommands::sample(const QString& name) {
    const QString path = ":/samples/" + name;
    return formatOf(path)->make({}, readFile(path).value());
}

void FileCommands::createNew(const Format& format) {
    if (mayDiscard()) m_session.replaceDocument(format.make({}, format.blank));
}

void FileCommands::openSample(const QString& name) {
    if (mayDiscard()) m_session.replaceDocument(sample(name));
}

void FileCommands::chooseAndOpen() {
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats()) {
        filters << filterOf(format);
        patterns << format.patterns();
    }
    filters.prepend(tr("Everything that Welkin opens (%1)").arg(patterns.join(u' ')));
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), startingFolder(), filters.join(u";;"));
    if (!path.isEmpty()) open(path);
}

void FileCommands::open(const QString& path) {
    if (!mayDiscard()) return;
    m_editedSinceAsked = false;
    m_opener.open(QFileInfo(path).absoluteFilePath());
}

void FileCommands::adopt(Opener::Opened opened) {
    if (!opened) {
        succeeded(tl::make_unexpected(opened.error()));
    } else if (m_editedSinceAsked) {
        // The answer may be to save into this very file, so it is read again.
        open((*opened)->path());
    } else {
        RecentFiles::remember((*opened)->path());
        m_session.replaceDocument(std::move(*opened));
    }
}

bool FileCommands::save() {
    m_session.endDrag();
    if (m_session.document().path().isEmpty()) return saveAs();
    std::vector<FileId> files = m_session.document().modifiedFiles();
    if (files.empty() && !QFileInfo::exists(m_session.document().path())) files = {FileId::Root};
    return saveFiles(files, {});
}

bool FileCommands::saveFiles(const std::vector<FileId>& files, std::vector<FileId> written) {
    const QScopedValueRollback busy(m_isBusy, true);
    QStringList lines;
    Result<Saving> saving = Saving::Written;
    for (const FileId file : files) {
        saving = saveFile(file);
        if (saving == Saving::Written) written.push_back(file);
        if (!saving) lines << messageOf(saving.error());
        if (!saving || saving == Saving::Cancelled) break;
    }
    const bool isComplete = saving && saving != Saving::Cancelled;
    for (const Diagnostic& each : m_session.document().accountOfSaving(written)) {
        if (isComplete)
            emit m_session.remarked(each);
        else if (!saving || !written.empty())
            lines << messageOf(each);
    }
    if (!lines.isEmpty()) ask(m_window, lines.join(u"\n\n"), QMessageBox::Ok, QMessageBox::Ok);
    return isComplete;
}

Result<FileCommands::Saving> FileCommands::saveFile(FileId file) {
    const SourceFile& mine = m_session.document().sources()[file];
    // The disk may change again while the question stands.
    while (true) {
        const Outcome outcome = m_session.save(file, Document::IfChangedOnDisk::Refuse, savingAside(mine.path));
        if (outcome || outcome.error().code != Code::ChangedOnDisk) return outcome.map([] { return Saving::Written; });
        Result<QByteArray> theirs;
        waitFor(m_window, tr("Comparing…"), [&theirs, path = mine.path] { theirs = readFile(path); });
        if (!theirs) return tl::make_unexpected(theirs.error());
        const auto choice = ConflictDialog::ask(m_window, mine, *theirs, ConflictDialog::Occasion::Saving);
        if (choice == ConflictDialog::Choice::Later) return Saving::Cancelled;
        if (choice == ConflictDialog::Choice::Theirs) {
            m_session.reload(file, *theirs);
            return Saving::GaveWay;
        }
        m_session.setSaved(file, *theirs);
    }
}

Document::JobRunner FileCommands::savingAside(const QString& path) {
    return [this, path](const Document::DiskJob& job) {
        const QScopedValueRollback busy(m_isBusy, true);
        // No other document may arrive in the middle.
        m_opener.stopWaiting();
        Outcome outcome;
        waitFor(m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()), [&] { outcome = job(); });
        return outcome;
    };
}

bool FileCommands::saveAs() {
    const Document& document = m_session.document();
    const Format& format = formatOf(document);
    QFileDialog dialog(m_window, tr("Save As"), startingFolder(), filterOf(format));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.suffixes.front());
    if (!document.path().isEmpty()) dialog.selectFile(document.path());
    if (dialog.exec() != QDialog::Accepted) return false;
    const QString path = dialog.selectedFiles().front();
    if (formatOf(path) != &format) return succeeded(refuse(Code::WrongSuffix, {path, format.patterns()}));
    if (!succeeded(m_session.saveAs(path, savingAside(path)))) return false;
    RecentFiles::remember(path);
    return saveFiles(document.modifiedFiles(), {FileId::Root});
}

bool FileCommands::mayDiscard() {
    m_session.endDrag();
    const Document& document = m_session.document();
    QStringList names;
    for (const FileId file : document.modifiedFiles())
        names << (document.path().isEmpty() ? tr("Untitled") : QFileInfo(document.sources()[file].path).fileName());
    if (names.isEmpty()) return true;
    const auto answer = ask(m_window, tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer == QMessageBox::Discard && m_recovery) m_recovery->letGo();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::succeeded(const Outcome& outcome) {
    if (!outcome) ask(m_window, messageOf(outcome.error()), QMessageBox::Ok, QMessageBox::Ok);
    return outcome.has_value();
}

QString FileCommands::startingFolder() const {
    const QString& path = m_session.document().path();
    return QFileInfo(path.isEmpty() ? RecentFiles::paths().value(0) : path).path();
}

} // namespace welkin
