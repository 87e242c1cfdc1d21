#include "editor/shell/files/DiskSync.h"

#include "editor/core/Session.h"
#include "editor/shell/files/ConflictDialog.h"
#include "editor/shell/files/DiskWatch.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/project/welkin/Relocation.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace welkin {

DiskSync::DiskSync(Session& session, QWidget* window) : m_session(session), m_window(window) {
    m_watch = std::make_unique<DiskWatch>(session, [this] {
        return m_isBusy || m_session.isDragging() || QApplication::activeModalWidget() ||
               QApplication::activePopupWidget();
    });
    connect(m_watch.get(), &DiskWatch::changed, this,
            [this](const DiskWatch::News& news) { takeNews(news.file, news.bytes); });
    connect(m_watch.get(), &DiskWatch::failed, &session, &Session::remarked);
}

DiskSync::~DiskSync() = default;

void DiskSync::takeNews(std::optional<FileId> file, const QByteArray& bytes) {
    if (!file) return m_session.attachCompanion(bytes);
    const SourceFile mine = m_session.document().sources()[*file];
    if (mine.bytes == bytes) return m_session.setSaved(*file, mine.bytes);
    if (!mine.isModified()) {
        m_session.reload(*file, bytes);
        if (std::exchange(m_quietOnReloads, QDeadlineTimer(std::chrono::seconds(1))).hasExpired())
            emit m_session.remarked({FileCode::Reloaded, {}, {QFileInfo(mine.path).fileName()}});
        return;
    }
    const QScopedValueRollback busy(m_isBusy, true);
    const auto choice = ConflictDialog::ask(m_window, mine, bytes, ConflictDialog::Occasion::Noticed);
    if (choice == ConflictDialog::Choice::Mine) m_session.setSaved(*file, bytes);
    if (choice == ConflictDialog::Choice::Theirs) m_session.reload(*file, bytes);
}

bool DiskSync::save() {
    std::vector<FileId> files = m_session.document().modifiedFiles();
    if (files.empty() && !QFileInfo::exists(m_session.document().path())) files = {FileId::Root};
    return saveFiles(files, {});
}

bool DiskSync::saveAs(const QString& path) {
    const QString before = m_session.document().path();
    if (const Outcome outcome = m_session.saveAs(path, savingAside(path)); !outcome) {
        ask(m_window, messageOf(outcome.error()), QMessageBox::Ok, QMessageBox::Ok);
        return false;
    }
    m_session.edit(tr("Follow the files to the new folder"),
                   [&](Document& document) { return welkin_json::relocate(document, before); });
    return saveFiles(m_session.document().modifiedFiles(), {FileId::Root});
}

bool DiskSync::saveFiles(const std::vector<FileId>& files, std::vector<FileId> written) {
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

Result<DiskSync::Saving> DiskSync::saveFile(FileId file) {
    const SourceFile& mine = m_session.document().sources()[file];
    // The disk may change again while the question stands.
    while (true) {
        const Outcome outcome = m_session.save(file, Document::IfChangedOnDisk::Refuse, savingAside(mine.path));
        if (outcome || outcome.error().code != FileCode::ChangedOnDisk)
            return outcome.map([] { return Saving::Written; });
        const Result<QByteArray> theirs =
            waitFor(m_window, tr("Comparing…"), [path = mine.path] { return readFile(path); });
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

Document::JobRunner DiskSync::savingAside(const QString& path) {
    return [this, path](const Document::DiskJob& job) {
        const QScopedValueRollback busy(m_isBusy, true);
        return waitFor(m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()), job);
    };
}

} // namespace welkin
