#include "editor/panels/text/WordList.h"

#include <QGuiApplication>
#include <Qsci/qsciscintilla.h>

namespace welkin {

void showWordList(QsciScintilla& editor, long typed, const char* words) {
    using Sci = QsciScintillaBase;
    const long start = editor.SendScintilla(Sci::SCI_GETCURRENTPOS) - typed;
    const QPoint place(static_cast<int>(editor.SendScintilla(Sci::SCI_POINTXFROMPOSITION, 0UL, start)),
                       static_cast<int>(editor.SendScintilla(Sci::SCI_POINTYFROMPOSITION, 0UL, start)));
    // QScintilla asks for the screen at that place, and crashes if there is none.
    if (!QGuiApplication::screenAt(editor.viewport()->mapToGlobal(place))) return;
    editor.SendScintilla(Sci::SCI_AUTOCSHOW, static_cast<std::uintptr_t>(typed), words);
}

} // namespace welkin
