#include "editor/shell/files/DiskSync.h"

#include "editor/core/Session.h"
#include "editor/shell/files/DiskWatch.h"
#include "editor/shell/files/SampleIncludes.h"
#include "editor/shell/files/Waiting.h"
#include "editor/widgets/InputGuard.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/maszyna/MissingIncludes.h"
#include "model/project/welkin/Relocation.h"

#include <QApplication>
#include <QFileInfo>

namespace welkin {

DiskSync::DiskSync(Session& session, QWidget* window) : m_session(session), m_window(window) {
    m_watch = std::make_unique<DiskWatch>(session, [this] {
        return m_session.isFrozen() || m_session.isDragging() || QApplication::activeModalWidget() ||
               QApplication::activePopupWidget();
    });
    connect(m_watch.get(), &DiskWatch::changed, this, [this](const DiskWatch::Version& version) {
        if (!version.abridged) return takeVersion(version.file, version.bytes);
        m_session.readAgain([&](Document& document) { document.reloadAbridged(*version.file, *version.abridged); });
    });
    connect(m_watch.get(), &DiskWatch::checked, this, [this] {
        if (!scenery::lacksIncludes(m_session.contents().diagnostics) && !m_session.document().mayHaveOtherFiles())
            return;
        m_session.readAgain([](Document& document) {
            scenery::lookForMissingIncludes(document);
            document.lookForFiles();
        });
    });
    connect(m_watch.get(), &DiskWatch::failed, &session, &Session::remark);
}

DiskSync::~DiskSync() = default;

void DiskSync::takeVersion(std::optional<FileId> file, const QByteArray& bytes) {
    if (!file) {
        m_session.attachCompanion(bytes);
        return;
    }
    const SourceFile mine = m_session.document().sources()[*file];
    if (mine.bytes == bytes) {
        m_session.setSaved(*file, mine.bytes);
    } else if (!mine.isModified()) {
        m_session.reload(*file, bytes);
        if (m_quietOnReloads.hasExpired())
            m_session.remark({FileCode::Reloaded, {}, {QFileInfo(mine.path).fileName()}});
        m_quietOnReloads.setRemainingTime(std::chrono::seconds(1));
    } else {
        const auto choice = askAboutConflict(*file, bytes, ConflictDialog::Occasion::Noticed);
        if (choice == ConflictDialog::Choice::Mine) m_session.setSaved(*file, bytes);
        if (choice == ConflictDialog::Choice::Theirs) m_session.reload(*file, bytes);
    }
}

bool DiskSync::save() {
    std::vector<FileId> files = m_session.document().modifiedFiles();
    if (files.empty() && !QFileInfo::exists(m_session.document().path())) files = {FileId::Root};
    return saveFiles(files, {});
}

bool DiskSync::saveAs(const QString& path) {
    const QString before = m_session.document().path();
    Outcome outcome = [&] {
        const Session::Freeze freeze(m_session);
        return bringSampleIncludes(m_session.document(), path, saverFor(path));
    }();
    if (outcome) outcome = m_session.saveAs(path, saverFor(path));
    if (!outcome) {
        tellOfFailure(messageOf(outcome.error()));
        return false;
    }
    if (!m_session.document().welkinJson().children.empty())
        m_session.edit(tr("Follow the files to the new folder"),
                       [&](Document& document) { return welkin_json::relocate(document, before); });
    return saveFiles(m_session.document().modifiedFiles(), {FileId::Root});
}

bool DiskSync::saveFiles(const std::vector<FileId>& files, std::vector<FileId> written) {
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
            m_session.remark(each);
        else if (!saving || !written.empty())
            lines << messageOf(each);
    }
    if (!lines.isEmpty()) tellOfFailure(lines.join(u"\n\n"));
    return isComplete;
}

Result<DiskSync::Saving> DiskSync::saveFile(FileId file) {
    const QString path = m_session.document().sources()[file].path;
    // The disk may change again while the question stands.
    while (true) {
        const Outcome outcome = m_session.save(file, Document::IfChangedOnDisk::Refuse, saverFor(path));
        if (outcome || outcome.error().code != FileCode::ChangedOnDisk)
            return outcome.map([] { return Saving::Written; });
        const Result<QByteArray> theirs = readInBackground(path);
        if (!theirs) return tl::make_unexpected(theirs.error());
        const auto choice = askAboutConflict(file, *theirs, ConflictDialog::Occasion::Saving);
        if (choice == ConflictDialog::Choice::Later) return Saving::Cancelled;
        if (choice == ConflictDialog::Choice::Theirs) {
            m_session.reload(file, *theirs);
            return Saving::GaveWay;
        }
        m_session.setSaved(file, *theirs);
    }
}

Document::JobRunner DiskSync::saverFor(const QString& path) {
    return [this, path](const Document::DiskJob& job) {
        return waitFor(m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()), job);
    };
}

Result<QByteArray> DiskSync::readInBackground(const QString& path) {
    const Session::Freeze freeze(m_session);
    return waitFor(m_window, tr("Comparing…"), [path] { return readFile(path); });
}

ConflictDialog::Choice DiskSync::askAboutConflict(FileId file, const QByteArray& theirs,
                                                  ConflictDialog::Occasion occasion) {
    // The dialog takes the focus, and a field would then hand its value to a frozen session.
    finishTyping();
    const Session::Freeze freeze(m_session);
    return ConflictDialog::ask(m_window, m_session.document().sources()[file], theirs, occasion);
}

void DiskSync::tellOfFailure(const QString& text) {
    const Session::Freeze freeze(m_session);
    tell(m_window, text);
}

} // namespace welkin
