#pragma once

class QsciScintilla;

namespace welkin {

/// Tab types a tab, so Esc moves the focus on, once it has closed any list of words or tip.
void leaveOnEscape(QsciScintilla& editor);

} // namespace welkin
