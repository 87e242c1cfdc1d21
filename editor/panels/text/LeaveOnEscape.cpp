#include "editor/panels/text/LeaveOnEscape.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <Qsci/qscicommandset.h>
#include <Qsci/qsciscintilla.h>

namespace welkin {

void leaveOnEscape(QsciScintilla& editor) {
    editor.setAccessibleDescription(QCoreApplication::translate("SourceView", "Esc leaves the text."));
    editor.standardCommands()->find(QsciCommand::Cancel)->setKey(0);
    auto* leave = new QAction(&editor);
    leave->setShortcut(Qt::Key_Escape);
    leave->setShortcutContext(Qt::WidgetShortcut);
    editor.addAction(leave);
    QObject::connect(leave, &QAction::triggered, &editor, [&editor] {
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {});
        if (editor.isListActive() || editor.isCallTipActive())
            editor.SendScintilla(QsciScintilla::SCI_CANCEL);
        else
            QCoreApplication::sendEvent(editor.window(), &tab);
    });
}

} // namespace welkin
