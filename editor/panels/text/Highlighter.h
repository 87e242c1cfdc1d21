#pragma once

#include "model/tree/Dialect.h"

#include <functional>

class QsciScintilla;

namespace welkin {

/// Gives the editor its font and colours.
void highlight(QsciScintilla& editor);
/// Colours its text as Scintilla asks for it.
void colourAs(QsciScintilla& editor, std::function<const Dialect*()> dialect);

} // namespace welkin
