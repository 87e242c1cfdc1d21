#pragma once

class QsciScintilla;

namespace welkin {

/// Shows the words that may complete the `typed` bytes before the caret. Nothing shows if that place is off the screen.
void showWordList(QsciScintilla& editor, long typed, const char* words);

} // namespace welkin
