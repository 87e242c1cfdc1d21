#pragma once

class QsciScintilla;

namespace welkin {

/// Gives the editor its font and colours, and colours its text as Scintilla asks for it.
void highlight(QsciScintilla& editor);

} // namespace welkin
