#include "editor/problems/Fixing.h"

#include "editor/session/Session.h"
#include "editor/widgets/Plain.h"

#include <QCoreApplication>

namespace welkin {

void applyFix(Session& session, const Diagnostic& diagnostic, QWidget* parent) {
    // The finding itself is gone once the document is read again.
    const Edit fix = diagnostic.fix;
    for (const Patch& patch : fix) {
        const SourceFile& file = session.document().sources()[patch.span.file];
        if (file.editable) continue;
        const QString question = QCoreApplication::translate(
            "Fixing", "This fix changes the include %1, which other sceneries may share. Edit it?");
        if (ask(parent, question.arg(file.path), QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes) return;
        session.unlock(patch.span.file);
    }
    session.edit(QCoreApplication::translate("Fixing", "Fix"), [&](Document& document) {
        document.apply(fix);
        return Outcome();
    });
}

} // namespace welkin
