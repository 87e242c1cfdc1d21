#include "editor/panels/problems/Fixing.h"

#include "editor/core/Session.h"
#include "editor/widgets/StockWidgets.h"
#include "model/document/AcceptedFindings.h"
#include "model/document/Repairing.h"

#include <QCoreApplication>

#include <set>

namespace welkin {
namespace {

/// Tells whether edits may now reach every file that the patches touch.
bool unlockFor(const Edit& edit, Session& session, QWidget* parent) {
    const Sources& sources = session.document().sources();
    std::set<FileId> locked;
    for (const Patch& patch : edit)
        if (!sources[patch.span.file].editable) locked.insert(patch.span.file);
    if (locked.empty()) return true;
    const int count = static_cast<int>(locked.size());
    const QString question =
        count == 1
            ? QCoreApplication::translate("Fixing", "This fix changes %1, which other files may use too. Edit it?")
                  .arg(sources[*locked.begin()].path)
            : QCoreApplication::translate("Fixing", "This changes %n file(s), which others may use too. Edit them?",
                                          nullptr, count);
    if (ask(parent, question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return false;
    for (const FileId file : locked) session.unlock(file);
    return true;
}

} // namespace

void applyFix(Session& session, const Diagnostic& diagnostic, QWidget* parent) {
    // The finding itself is gone once the document is read again.
    const Edit fix = diagnostic.fix;
    if (!unlockFor(fix, session, parent)) return;
    session.edit(QCoreApplication::translate("Fixing", "Fix"), [&](Document& document) {
        document.apply(fix);
        return Outcome();
    });
}

void applyRepairs(Session& session, QWidget* parent) {
    Edit all;
    for (const Diagnostic& each : openFindingsOf(session.document()))
        if (isRepair(each.code)) append(all, each.fix);
    if (!unlockFor(all, session, parent)) return;
    session.edit(QCoreApplication::translate("Fixing", "Repair"), [](Document& document) {
        repairAll(document);
        return Outcome();
    });
}

} // namespace welkin
