#pragma once

#include "model/base/files/Span.h"

class QsciScintilla;

namespace welkin {

class Document;
class ShownText;

/// Gives the editor a squiggle and a dot in the margin for each severity, in the theme's colours.
void defineMarks(QsciScintilla& editor);
/// Marks the open findings and numbers the lines, only in and around what is on the screen: a file may have millions.
void markWhatShows(QsciScintilla& editor, ShownText& shown, FileId file, const Document& document);

} // namespace welkin
