#pragma once

#include <functional>
#include <string_view>

class QsciScintilla;

namespace welkin {

/// What every editor of code in the studio has. Ctrl+Space calls `offerWords`. Tab types a tab, so Esc moves the focus
/// on, once it has closed any list of words or tip.
void setUpEditor(QsciScintilla& editor, std::function<void()> offerWords);

/// Has Enter type the line break that `text` uses.
void matchLineBreaks(QsciScintilla& editor, std::string_view text);

} // namespace welkin
