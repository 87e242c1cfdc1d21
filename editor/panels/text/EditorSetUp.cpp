#include "editor/panels/text/EditorSetUp.h"

#include "model/base/text/Lines.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <Qsci/qscicommandset.h>
#include <Qsci/qsciscintilla.h>

namespace welkin {
namespace {

void bindKey(QsciScintilla& editor, const QKeySequence& keys, std::function<void()> action) {
    editor.addAction({}, keys, &editor, std::move(action))->setShortcutContext(Qt::WidgetShortcut);
}

void leaveOnEscape(QsciScintilla& editor) {
    editor.setAccessibleDescription(QCoreApplication::translate("SourceView", "Esc leaves the text."));
    editor.standardCommands()->find(QsciCommand::Cancel)->setKey(0);
    bindKey(editor, Qt::Key_Escape, [&editor] {
        QKeyEvent tab(QEvent::KeyPress, Qt::Key_Tab, {});
        if (editor.isListActive() || editor.isCallTipActive())
            editor.SendScintilla(QsciScintilla::SCI_CANCEL);
        else
            QCoreApplication::sendEvent(editor.window(), &tab);
    });
}

} // namespace

void setUpEditor(QsciScintilla& editor, std::function<void()> offerWords) {
    editor.setFrameShape(QFrame::NoFrame);
    editor.setUtf8(true);
    editor.setAutoIndent(true);
    editor.setTabWidth(4);
    editor.setScrollWidth(1);
    editor.setScrollWidthTracking(true);
    // A blinking caret would keep the window drawing while nothing happens.
    editor.SendScintilla(QsciScintilla::SCI_SETCARETPERIOD, 0);
    editor.SendScintilla(QsciScintilla::SCI_AUTOCSETIGNORECASE, true);
    leaveOnEscape(editor);
    bindKey(editor, Qt::CTRL | Qt::Key_Space, std::move(offerWords));
}

void matchLineBreaks(QsciScintilla& editor, std::string_view text) {
    const std::string_view lineBreak = lines::breakAt(text, 0);
    if (lineBreak == "\n")
        editor.setEolMode(QsciScintilla::EolUnix);
    else if (lineBreak == "\r")
        editor.setEolMode(QsciScintilla::EolMac);
    else
        editor.setEolMode(QsciScintilla::EolWindows);
}

} // namespace welkin
