#pragma once

#include "model/base/diagnostics/Diagnostic.h"

class QsciScintilla;

namespace welkin {

class ShownText;

/// Gives the editor a squiggle and a dot in the margin for each severity, in the theme's colours.
void defineMarks(QsciScintilla& editor);
/// Marks the findings and numbers the lines, only in and around what is on the screen: a file may have millions.
void markWhatShows(QsciScintilla& editor, ShownText& shown, FileId file, const Diagnostics& findings);

} // namespace welkin
