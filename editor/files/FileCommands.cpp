#include "editor/files/FileCommands.h"

#include "editor/files/RecentFiles.h"
#include "editor/session/Session.h"
#include "editor/widgets/Plain.h"
#include "model/checks/Messages.h"
#include "model/document/Disk.h"

#include <QFileDialog>

namespace welkin {
namespace {

QString filterOf(const Format& format) {
    return QStringLiteral("%1 (%2)").arg(format.displayName(), format.patterns());
}

} // namespace

FileCommands::FileCommands(Session& session, QWidget* window)
    : m_session(session), m_window(window),
      m_opener(window, [this](Opener::Opened opened) { adopt(std::move(opened)); }) {
    connect(&session.history(), &QUndoStack::indexChanged, this, [this] { m_editedSinceAsked = true; });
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
    return std::ranges::all_of(files, [this](FileId file) { return saveFile(file); });
}

bool FileCommands::saveFile(FileId file) {
    const Outcome outcome = m_session.save(file, Document::IfChangedOnDisk::Refuse);
    if (outcome || outcome.error().code != Code::ChangedOnDisk) return succeeded(outcome);
    const QString question = tr("%1\n\nOverwrite that change with your version?").arg(messageOf(outcome.error()));
    return ask(m_window, question, QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes &&
           succeeded(m_session.save(file, Document::IfChangedOnDisk::Overwrite));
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
    if (!succeeded(m_session.saveAs(path))) return false;
    RecentFiles::remember(path);
    return save();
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
